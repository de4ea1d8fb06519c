/** Recall traces: what an agent's memory was asked, what it gave, and what was made of that. */
package dev.stemma.format.recall;
