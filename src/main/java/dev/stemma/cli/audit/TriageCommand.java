package dev.stemma.cli.audit;

import dev.stemma.audit.FindingQueue;
import dev.stemma.cli.command.SignatureOptions;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.support.StandingConclusions;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "triage",
    description =
        "Mark findings or conclusions as confirmed or accepted, or print the trail of a finding.")
public final class TriageCommand extends SnapshotCommand {
  @Parameters(
      index = "1..*",
      paramLabel = "KEY",
      description = "A finding's key, or its first 8 characters or more.")
  private List<String> keys = new ArrayList<>();

  @Option(
      names = "--all",
      description = "In place of keys: all findings that the other options let through.")
  private boolean all;

  @Option(
      names = "--as",
      paramLabel = "STATUS",
      description =
          "confirmed, accepted, or open to look at it again. Without it, prints the trail.")
  private Triage.@Nullable Status status;

  @Option(
      names = "--renew",
      description = "Give those whose mark has lapsed the same mark and reason again.")
  private boolean renew;

  @Option(
      names = "--conclusion",
      paramLabel = "ID",
      description =
          "In place of keys: a supported conclusion to mark, by its id, KIND/ID or name. Can be"
              + " repeated.")
  private List<String> conclusions = new ArrayList<>();

  @Mixin private final SignatureOptions signatureOptions = new SignatureOptions();
  @Mixin private final FindingOptions chosen = new FindingOptions();

  @Override
  protected void run(Snapshot snapshot) {
    if (!conclusions.isEmpty()) {
      markConclusions(snapshot);
      return;
    }
    if (all != keys.isEmpty() || (chosen.isGiven() && !all)) {
      throw Problem.badRequest("Give the findings' keys, or else --all with any filters.");
    }
    boolean one = keys.size() == 1;
    if (renew ? status != null : status == null && (signatureOptions.isGiven() || !one)) {
      throw Problem.badRequest(
          "Say how to mark it: --as confirmed, accepted or open, or else --renew.");
    }
    if (one && !renew) {
      markOne(snapshot, stemma().findings().get(snapshot, keys.get(0)));
    } else {
      FindingQueue queue = stemma().findings().queue(snapshot, chosen.filter());
      List<TriageTrail.Target> findings = all ? queue.all() : queue.named(keys);
      TriageTrail triage = stemma().triage();
      int marked =
          status == null
              ? triage.renew(snapshot, findings, signatureOptions.by())
              : triage.markAll(snapshot, findings, status, signatureOptions.signature());
      result(Map.of("marked", marked), "Marked " + English.count(marked, "finding") + ".");
    }
  }

  private void markConclusions(Snapshot snapshot) {
    if (status == null || all || renew || chosen.isGiven() || !keys.isEmpty()) {
      throw Problem.badRequest("With --conclusion, give just --as, --by and --reason.");
    }
    List<Ref> named =
        conclusions.stream()
            .map(typed -> stemma().records().resolveTyped(snapshot, typed))
            .toList();
    int marked =
        stemma()
            .triage()
            .markAll(
                snapshot,
                StandingConclusions.targets(context.analysis(snapshot), named),
                status,
                signatureOptions.signature());
    result(Map.of("marked", marked), "Marked " + English.count(marked, "conclusion") + ".");
  }

  private void markOne(Snapshot snapshot, Finding finding) {
    TriageTrail triage = stemma().triage();
    if (status == null) {
      result(
          triage.of(snapshot, finding),
          new Columns<Triage>()
              .add("WHEN", Triage::at)
              .add("STATUS", Triage::status)
              .add("BY", Triage::by)
              .add("REASON", Triage::reason));
      return;
    }
    Triage mark = triage.mark(snapshot, finding, status, signatureOptions.signature());
    result(
        mark,
        "Marked %s on %s as %s.".formatted(finding.rule(), finding.record().id(), mark.status())
            + (finding.severity() == Severity.ERROR && mark.status() == Triage.Status.ACCEPTED
                ? " The snapshot is still invalid."
                : ""));
  }
}
