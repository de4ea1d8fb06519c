package dev.stemma.cli;

/** What the process tells the script that started it. */
final class ExitStatus {
  static final int OK = 0;
  static final int FOUND = 1;
  static final int REFUSED = 2;
  static final int FAILED = 3;

  private ExitStatus() {}
}
