package dev.stemma.cli.audit;

import dev.stemma.audit.ChangedRecords;
import dev.stemma.audit.Findings;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SignatureOptions;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Snapshot;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "corrections",
    description =
        "List the records that were rewritten or removed, with the confirmed findings that each"
            + " mends, or accept many as corrections.")
public final class CorrectionsCommand extends SnapshotCommand {
  @Option(names = "--accept-mending", description = "Accept all that mend a confirmed finding.")
  private boolean mending;

  @Option(
      names = "--accept",
      paramLabel = "KEY",
      description = "Accept the one whose finding has this key. Can be repeated.")
  private List<String> keys = new ArrayList<>();

  @Mixin private final SignatureOptions signatureOptions = new SignatureOptions();
  @Mixin private final Limit limit = new Limit();

  @Override
  protected void run(Snapshot snapshot) {
    List<ChangedRecords.Changed> all = stemma().changedRecords().in(snapshot);
    if (!mending && keys.isEmpty() && !signatureOptions.isGiven()) {
      result(
          ListResponse.whole(all),
          () -> {
            limit.printExplained(
                all,
                terminal,
                each ->
                    each.finding().key().substring(0, Findings.SHORT_KEY)
                        + " "
                        + each.finding().message(),
                CorrectionsCommand::stateOf);
            terminal.say(English.count(all.size(), "record") + " rewritten or removed.");
          });
      return;
    }
    List<String> chosen =
        Stream.concat(
                keys.stream(),
                all.stream()
                    .filter(each -> mending && each.isOffered())
                    .map(each -> each.finding().key()))
            .toList();
    if (chosen.isEmpty()) {
      throw Problem.badRequest(
          mending
              ? "No change here mends a confirmed finding."
              : "Say what to accept: --accept-mending, or --accept KEY.");
    }
    int accepted = stemma().changedRecords().accept(snapshot, chosen, signatureOptions.signature());
    result(Map.of("marked", accepted), "Accepted " + English.count(accepted, "correction") + ".");
  }

  private static String stateOf(ChangedRecords.Changed changed) {
    if (changed.accepted()) {
      return "Accepted as a correction.";
    }
    return changed.mends().isEmpty()
        ? "No confirmed finding explains this."
        : (changed.isOffered() ? "It mends: " : "It changes more than one thing, and mends: ")
            + changed.mends().get(0).message();
  }
}
