package dev.stemma.cli.audit;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.SignatureOptions;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Finding;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "triage", description = "Mark a finding confirmed or accepted, or print its trail.")
public final class TriageCommand extends SnapshotCommand {
  @Parameters(
      index = "1",
      paramLabel = "KEY",
      description = "The finding's key, or its first 8 characters or more.")
  private String key = "";

  @Option(
      names = "--as",
      paramLabel = "STATUS",
      description =
          "confirmed, accepted, or open to look at it again. Without it, prints the trail.")
  private Triage.@Nullable Status status;

  @Mixin private final SignatureOptions signatureOptions = new SignatureOptions();

  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    Finding finding = context.stemma().findings().get(snapshot, key);
    TriageTrail triage = context.stemma().triage();
    Terminal terminal = context.terminal();
    if (status != null) {
      Triage mark = triage.mark(snapshot, finding, status, signatureOptions.signature());
      output.print(
          terminal,
          mark,
          () ->
              terminal.say(
                  "Marked %s on %s as %s."
                          .formatted(finding.rule(), finding.record().id(), mark.status())
                      + (finding.severity() == Severity.ERROR
                              && mark.status() == Triage.Status.ACCEPTED
                          ? " The snapshot is still invalid."
                          : "")));
    } else if (signatureOptions.isGiven()) {
      throw Problem.badRequest("Say how to mark it: --as confirmed, accepted or open.");
    } else {
      List<Triage> trail = triage.of(snapshot, finding);
      var table = new TextTable("WHEN", "STATUS", "BY", "REASON");
      trail.forEach(mark -> table.add(mark.at(), mark.status(), mark.by(), mark.reason()));
      output.print(terminal, ListResponse.whole(trail), () -> table.print(terminal));
    }
    return ExitStatus.OK;
  }
}
