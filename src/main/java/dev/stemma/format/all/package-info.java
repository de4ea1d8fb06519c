/** The one list of formats. It stands apart, since every family uses the package above. */
package dev.stemma.format.all;
