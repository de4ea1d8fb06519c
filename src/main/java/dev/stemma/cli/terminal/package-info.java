/** Printing for people, so that no text of theirs can steer the terminal. */
package dev.stemma.cli.terminal;
