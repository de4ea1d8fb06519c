package dev.stemma.cli.support;

import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.LinkType;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.Citations;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.StandingConclusions;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.Summaries;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "summary",
    description =
        "Count the supported conclusions that stand on one source, and name the sources that most"
            + " rests on.")
public final class SummaryCommand extends SnapshotCommand {
  @Option(
      names = "--show",
      paramLabel = "LIST",
      description =
          "List the conclusions that a figure counts: all, one-line, one-source or one-record.")
  private SnapshotSummary.@Nullable Figure show;

  @Mixin private final Limit limit = new Limit();

  @Override
  protected void run(Snapshot snapshot) {
    SnapshotAnalysis analysis = context.analysis(snapshot);
    if (show == null) {
      answer(snapshot, Summaries.of(analysis), () -> print(analysis, terminal));
      return;
    }
    List<StandingConclusion> rows =
        StandingConclusions.in(analysis).list(show, PageRequest.ALL).items();
    answer(
        snapshot,
        ListResponse.whole(rows),
        () -> {
          limit.printExplained(
              rows,
              terminal,
              row -> row.record().kind() + " " + analysis.graph().nameOf(row.record().ref()),
              StandingConclusion::sentence);
          terminal.say(Summaries.of(analysis).sentence());
        });
  }

  /** The sources first, so that the answer is the last thing on the screen. */
  public static void print(SnapshotAnalysis analysis, Terminal terminal) {
    var headlines = Summaries.Headlines.of(analysis);
    SnapshotSummary summary = headlines.summary();
    if (!headlines.topSources().isEmpty()) {
      terminal.say("The sources that most rests on, by the conclusions that would fall with each:");
      ExposureCommand.print(headlines.topSources(), analysis, terminal);
      terminal.say("");
    }
    if (analysis.graph().edges().stream().anyMatch(edge -> edge.has(LinkType.Trait.CITATIONS))) {
      terminal.say(
          Citations.in(analysis).totals().sentence()
              + " `stemma citations` lists what is cited most, and who cites what is retracted.");
    }
    terminal.heading(summary.headline());
    terminal.say((summary.detail() + " " + headlines.otherSharing()).strip());
    if (summary.retracted() > 0) {
      terminal.heading(summary.retractions());
    }
  }
}
