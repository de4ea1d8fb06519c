/** Proposes a mapping by the first rows. No reader calls it. */
package dev.stemma.format.table.guess;
