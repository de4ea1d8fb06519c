/**
 * The SQLite stores of llm-wiki-cli: the wiki with its temporal memory, Practice, Book and Tutor.
 */
package dev.stemma.format.lwc;
