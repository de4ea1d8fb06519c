package dev.stemma.cli.audit;

import dev.stemma.audit.FindingFilter;
import dev.stemma.model.Severity;
import dev.stemma.model.Triage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose among a snapshot's findings. */
final class FindingOptions {
  @Option(names = "--rule", paramLabel = "ID", description = "Only those of this rule.")
  private @Nullable String rule;

  @Option(
      names = "--severity",
      paramLabel = "SEVERITY",
      description = "Only those of this severity: error, warning or note.")
  private @Nullable Severity severity;

  @Option(
      names = "--triage",
      paramLabel = "STATUS",
      description = "Only those that are open, confirmed or accepted.")
  private Triage.@Nullable Status triage;

  @Option(
      names = "--subject",
      paramLabel = "SUBJECT",
      description = "Only those on this subject's records.")
  private @Nullable String subject;

  @Option(
      names = "--text",
      paramLabel = "WORDS",
      description = "Only those that have all of these words.")
  private @Nullable String text;

  @Option(
      names = "--change",
      paramLabel = "CHANGE",
      description =
          "Only those that are new or known since the snapshot before, or whose mark has lapsed:"
              + " new, known or lapsed.")
  private FindingFilter.@Nullable Age change;

  @Option(
      names = "--cause",
      paramLabel = "KIND/ID",
      description = "Only those with this cause, as `findings --groups` lists it.")
  private @Nullable String cause;

  FindingFilter filter() {
    return new FindingFilter(rule, severity, triage, subject, text, change, cause);
  }

  boolean isGiven() {
    return !filter().equals(FindingFilter.NONE);
  }
}
