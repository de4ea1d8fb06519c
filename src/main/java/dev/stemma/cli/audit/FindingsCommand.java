package dev.stemma.cli.audit;

import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.FailOn;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Finding;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import dev.stemma.util.TextUtils;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "findings", description = "Print a snapshot's findings.")
public final class FindingsCommand extends SnapshotCommand {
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
  protected int run(CommandContext context, Snapshot snapshot) {
    Stemma stemma = context.stemma();
    List<Finding> findings =
        stemma
            .findings()
            .list(snapshot, new Findings.Filter(rule, severity, triage), PageRequest.ALL)
            .items();
    // A misspelt rule must not pass for a clean result.
    if (rule != null && !snapshot.rules().contains(rule)) {
      stemma.rules().get(rule);
    }
    output.print(
        context.terminal(),
        ListResponse.whole(findings),
        () -> {
          context.diagnostics().findings(findings, stemma.rules());
          if (rule != null || severity != null || triage != null) {
            context
                .terminal()
                .say("The filter matches " + TextUtils.count(findings.size(), "finding") + ".");
          }
          context.diagnostics().summary(snapshot);
        });
    return failOn.statusFor(findings);
  }
}
