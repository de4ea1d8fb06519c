/** Reads lists of references, and tells which entries are one paper. */
package dev.stemma.format.table.bibliography;
