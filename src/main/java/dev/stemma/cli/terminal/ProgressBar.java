package dev.stemma.cli.terminal;

import dev.stemma.ingest.Progress;

/** A line on standard error that is redrawn as work goes on. In a pipe it prints nothing. */
public final class ProgressBar implements Progress, AutoCloseable {
  private static final int WIDTH = 30;
  private static final String ERASE_LINE = "\r\u001b[K";

  private final Terminal terminal;
  private String shown = "";

  public ProgressBar(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void report(Phase phase, long done, long total) {
    int percent = (int) Math.min(100, 100 * done / Math.max(1, total));
    int filled = percent * WIDTH / 100;
    show(
        "%-10s %s%s %3d%%"
            .formatted(phase, "█".repeat(filled), "░".repeat(WIDTH - filled), percent));
  }

  /** For work whose length is not known. */
  public ProgressBar showing(String activity) {
    show(activity + "…");
    return this;
  }

  private void show(String line) {
    if (terminal.interactive() && !line.equals(shown)) {
      shown = line;
      terminal.err().print(ERASE_LINE + line);
      terminal.err().flush();
    }
  }

  @Override
  public void close() {
    show("");
  }
}
