package dev.stemma.cli.support;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SignatureOptions;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.decisions.Retraction;
import dev.stemma.model.Snapshot;
import dev.stemma.support.RetractionEffects;
import dev.stemma.support.Retractions;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.Problem;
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

  @Mixin private final SignatureOptions signatureOptions = new SignatureOptions();
  @Mixin private final Limit limit = new Limit();

  /** The API's lists in one. */
  record Lists(
      List<Retraction> retracted,
      List<RetractionEffects.Resting> resting,
      List<RetractionEffects.Beside> beside,
      List<Retraction> trail) {}

  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    Retractions retractions = context.stemma().retractions();
    if (id != null && withdraw) {
      retractions.withdraw(
          snapshot, retractions.resolveRetracted(snapshot, id), signatureOptions.signature());
      context.terminal().remark("The retraction is withdrawn.");
    } else if (id != null) {
      retractions.retract(
          snapshot,
          context.stemma().records().resolveTyped(snapshot, id),
          date,
          signatureOptions.signature());
    } else if (withdraw || date != null || signatureOptions.isGiven()) {
      throw Problem.badRequest("Name the record.");
    }
    SnapshotAnalysis analysis = context.analysis(snapshot);
    var lists =
        new Lists(
            analysis.retractions().retracted(),
            analysis.retractions().resting(),
            analysis.retractions().beside(),
            retractions.trail(snapshot));
    answer(context, snapshot, lists, () -> print(lists, analysis, context.terminal()));
    return ExitStatus.OK;
  }

  private void print(Lists lists, SnapshotAnalysis analysis, Terminal terminal) {
    limit.printExplained(
        lists.retracted(),
        terminal,
        each -> "retracted: " + analysis.nameOf(each.record()),
        each -> each.reason() + " " + each.provenance());
    limit.print(
        lists.resting(),
        terminal,
        shown -> shown.forEach(each -> terminal.say(each.sentence(analysis::nameOf))));
    limit.print(
        lists.beside(),
        terminal,
        shown -> shown.forEach(each -> terminal.say(each.sentence(analysis::nameOf))));
    terminal.say(
        lists.retracted().isEmpty()
            ? "Nothing is marked as retracted. Stemma does not look retractions up."
            : analysis.summary().retractions());
  }
}
