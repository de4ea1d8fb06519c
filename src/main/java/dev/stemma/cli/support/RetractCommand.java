package dev.stemma.cli.support;

import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SignatureOptions;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.decisions.Retraction;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.Problem;
import dev.stemma.whatif.Headline;
import dev.stemma.whatif.RetractionEffects;
import dev.stemma.whatif.Retractions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "retract",
    description =
        "Record that a record or source is retracted, or list what is and what rests on it.")
public final class RetractCommand extends SnapshotCommand {
  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ID",
      description = "A record or source, by its name, ID or KIND/ID. Without it, lists.")
  private @Nullable String id;

  @Option(
      names = "--date",
      paramLabel = "DAY",
      description = "When it was retracted, as in 2024-03-31.")
  private @Nullable String date;

  @Option(names = "--withdraw", description = "Withdraw what was recorded of it.")
  private boolean withdraw;

  @Option(names = "--overrule", description = "Deny that it is retracted, though its files say so.")
  private boolean overrule;

  @Mixin private final SignatureOptions signatureOptions = new SignatureOptions();
  @Mixin private final Limit limit = new Limit();

  /** The API's lists in one. */
  record Lists(
      List<Retraction> retracted,
      List<RetractionEffects.Resting> resting,
      List<RetractionEffects.Beside> beside,
      List<Retraction> trail) {}

  @Override
  protected void run(Snapshot snapshot) {
    Retractions retractions = stemma().retractions();
    if (id != null && overrule) {
      retractions.overrule(
          snapshot, stemma().records().resolveTyped(snapshot, id), signatureOptions.signature());
      terminal.remark("The files are overruled.");
    } else if (id != null && withdraw) {
      retractions.withdraw(
          snapshot, retractions.resolveRetracted(snapshot, id), signatureOptions.signature());
      terminal.remark("The retraction is withdrawn.");
    } else if (id != null) {
      retractions.retract(
          snapshot,
          stemma().records().resolveTyped(snapshot, id),
          date,
          signatureOptions.signature());
    } else if (withdraw || overrule || date != null || signatureOptions.isGiven()) {
      throw Problem.badRequest("Name the record.");
    }
    SnapshotAnalysis analysis = context.analysis(snapshot);
    var lists =
        new Lists(
            RetractionEffects.in(analysis).retracted(),
            RetractionEffects.in(analysis).resting(),
            RetractionEffects.in(analysis).beside(),
            retractions.trail(snapshot));
    answer(snapshot, lists, () -> print(lists, analysis));
  }

  private void print(Lists lists, SnapshotAnalysis analysis) {
    limit.printExplained(
        lists.retracted(),
        terminal,
        each -> "retracted: " + analysis.graph().nameOf(each.record()),
        each -> each.reason() + " " + each.provenance());
    limit.print(
        lists.resting(),
        terminal,
        shown -> shown.forEach(each -> terminal.say(each.sentence(analysis.graph()::nameOf))));
    limit.print(
        lists.beside(),
        terminal,
        shown -> shown.forEach(each -> terminal.say(each.sentence(analysis.graph()::nameOf))));
    terminal.say(
        lists.retracted().isEmpty()
            ? "Nothing is marked as retracted. Stemma does not look retractions up."
            : Headline.of(analysis).retractions());
  }
}
