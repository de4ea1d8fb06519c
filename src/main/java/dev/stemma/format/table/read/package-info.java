/** Applies a mapping, whoever made it, and asks wherever the values speak against it. */
package dev.stemma.format.table.read;
