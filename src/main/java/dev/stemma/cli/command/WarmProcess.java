package dev.stemma.cli.command;

/** A process that can run a command sooner than a new one could. */
public enum WarmProcess {
  NONE,
  /** Has Neo4j's code loaded and compiled. It is started if need be. */
  DAEMON,
  /** Has the data folder open, and its snapshots in memory. It is used if it runs. */
  SERVER
}
