package dev.stemma.cli.command;

import dev.stemma.cli.terminal.Terminal;

/** Runs a whole command line, and gives its exit status. */
public interface CommandRunner {
  int run(Terminal terminal, Surroundings surroundings, String... args);
}
