package dev.stemma.cli.command;

/** What the process tells the script that started it. */
public final class ExitStatus {
  public static final int OK = 0;
  public static final int FOUND = 1;
  public static final int REFUSED = 2;
  public static final int FAILED = 3;

  private ExitStatus() {}
}
