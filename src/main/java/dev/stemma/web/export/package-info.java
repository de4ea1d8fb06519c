/** Downloads. */
package dev.stemma.web.export;
