package dev.stemma.cli;

import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.model.Finding;
import dev.stemma.model.Listing;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "findings", description = "Print a snapshot's findings.")
final class FindingsCommand extends SnapshotCommand {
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

  @Mixin private final FailOn failOn = new FailOn();

  @Override
  int run(Invocation invocation, Snapshot snapshot) {
    Stemma stemma = invocation.stemma();
    List<Finding> findings =
        stemma
            .findings()
            .list(snapshot, new Findings.Filter(rule, severity, triage), Window.ALL)
            .items();
    // A misspelt rule must not pass for a clean result.
    if (rule != null && !snapshot.rules().contains(rule)) {
      stemma.rules().get(rule);
    }
    output.print(
        invocation.terminal(),
        Listing.whole(findings),
        () -> {
          invocation.diagnostics().findings(findings, stemma.rules());
          if (rule != null || severity != null || triage != null) {
            invocation
                .terminal()
                .say("The filter matches " + Words.count(findings.size(), "finding") + ".");
          }
          invocation.diagnostics().summary(snapshot);
        });
    return failOn.statusFor(findings);
  }
}
