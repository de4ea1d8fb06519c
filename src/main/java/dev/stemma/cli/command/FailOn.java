package dev.stemma.cli.command;

import dev.stemma.model.Finding;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import java.util.List;
import picocli.CommandLine.Option;

/** Which findings make a command exit with status 1. */
public final class FailOn {
  public enum Line {
    ERROR,
    WARNING,
    NOTE,
    NEVER
  }

  @Option(
      names = "--fail-on",
      paramLabel = "SEVERITY",
      description =
          "Exit with 1 for a finding this grave or more: error, warning, note or never. Default:"
              + " error.")
  private Line line = Line.ERROR;

  public int statusFor(List<Finding> findings) {
    return statusFor(Snapshot.Counts.of(findings.stream().map(Finding::severity).toList()));
  }

  public int statusFor(Snapshot.Counts counts) {
    return line != Line.NEVER && counts.atLeast(Severity.valueOf(line.name())) > 0
        ? ExitStatus.FOUND
        : ExitStatus.OK;
  }

  public boolean failsOn(Finding finding) {
    return statusFor(List.of(finding)) != ExitStatus.OK;
  }

  public boolean isNever() {
    return line == Line.NEVER;
  }
}
