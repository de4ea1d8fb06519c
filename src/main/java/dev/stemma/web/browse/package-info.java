/** Records, their lineage, and the console. */
package dev.stemma.web.browse;
