package dev.stemma.cli.support;

import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.Citations;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.UserText;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "citations",
    description = "List what a network of papers cites most, and who cites what is retracted.")
public final class CitationsCommand extends SnapshotCommand {
  private static final PageRequest RETRACTED_LISTED = PageRequest.first(100);

  @Mixin private final Limit limit = new Limit();

  /** The API's answers in one. */
  record Lists(
      Citations.Totals totals,
      List<Citations.Cited> mostCited,
      List<Citations.Retracted> retracted,
      long retractedTotal) {}

  @Override
  protected void run(Snapshot snapshot) {
    SnapshotAnalysis analysis = context.analysis(snapshot);
    Citations citations = Citations.in(analysis);
    Page<Citations.Retracted> retracted = citations.retracted(RETRACTED_LISTED);
    answer(
        snapshot,
        new Lists(citations.totals(), citations.mostCited(), retracted.items(), retracted.total()),
        () -> {
          var columns =
              new Columns<Citations.Cited>()
                  .add("CITED BY", Citations.Cited::citedBy)
                  .add("WORK", row -> analysis.graph().nameOf(row.paper()))
                  .add("TITLE", row -> UserText.caption(row.title()));
          limit.print(
              citations.mostCited(), terminal, shown -> TextTable.print(shown, columns, terminal));
          limit.printExplained(
              retracted.items(),
              terminal,
              each -> "retracted: " + analysis.graph().nameOf(each.paper()),
              Citations.Retracted::sentence);
          terminal.say(
              citations.totals().sentence()
                  + " Marked as retracted: "
                  + English.number(retracted.total())
                  + ". Stemma does not look retractions up.");
        });
  }
}
