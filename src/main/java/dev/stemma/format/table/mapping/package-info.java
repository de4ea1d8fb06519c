/** Says how tables are read, and what can be asked about that. It guesses nothing. */
package dev.stemma.format.table.mapping;
