package dev.stemma.cli.support;

import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusions;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Summaries;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "exposure",
    description =
        "Rank records, sources, actors and systems by how many conclusions would fall with each"
            + " alone.")
public final class ExposureCommand extends SnapshotCommand {
  @Mixin private final Limit limit = new Limit();

  @Override
  protected void run(Snapshot snapshot) {
    SnapshotAnalysis analysis = context.analysis(snapshot);
    List<Exposure> rows = ExposureRanking.in(analysis);
    answer(
        snapshot,
        ListResponse.whole(rows),
        () -> {
          if (rows.isEmpty()) {
            terminal.say(Summaries.of(analysis).sentence());
          } else {
            printPart("The sources that matter most", ExposureRanking.Part.SOURCES, analysis);
            printPart(
                "Those who made records, and records that pass a source on",
                ExposureRanking.Part.OTHERS,
                analysis);
          }
        });
  }

  private void printPart(String heading, ExposureRanking.Part part, SnapshotAnalysis analysis) {
    List<Exposure> rows = ExposureRanking.in(analysis, part);
    if (!rows.isEmpty()) {
      terminal.heading(
          heading
              + ", by the "
              + StandingConclusions.byClaim(analysis).noun().many()
              + " that would lose support with each:");
      limit.print(rows, terminal, shown -> print(shown, analysis, terminal));
    }
  }

  static void print(List<Exposure> rows, SnapshotAnalysis analysis, Terminal terminal) {
    var columns =
        new Columns<Exposure>()
            .add(
                "LOSE ALL",
                row -> English.number(row.byClaim().falls()) + (row.byClaim().exact() ? "" : "+"))
            .add("LOSE SOME", row -> English.number(row.byClaim().weakened()))
            .add("KIND", row -> row.record().kind())
            .add("IF THIS IS WRONG", row -> analysis.graph().nameOf(row.record().ref()));
    TextTable.print(rows, columns, terminal);
    if (!rows.stream().allMatch(row -> row.byClaim().exact())) {
      terminal.say(
          "+ at least: the search ended at its limit. `stemma what-if` gives the exact figures.");
    }
  }
}
