package dev.stemma.cli.support;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.brief.FirstLook;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.LinkType;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Facet;
import dev.stemma.support.Figure;
import dev.stemma.support.Selection;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Columns;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import dev.stemma.whatif.Headline;
import dev.stemma.whatif.Summaries;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "summary",
    description =
        "Count the claims that depend on a single source or count one twice, and name the sources"
            + " that matter most.")
public final class SummaryCommand extends SnapshotCommand {
  @Option(
      names = "--show",
      paramLabel = "LIST",
      description =
          "List the conclusions that a figure counts: all, twice, one-source, one-line or"
              + " one-record.")
  private @Nullable Figure show;

  @Option(
      names = "--count",
      paramLabel = "WHAT",
      description =
          "For --show: conclusions, or claims in place of their evaluations. Default: claims in"
              + " text, and conclusions in JSON.")
  private Selection.@Nullable Unit unit;

  @Option(
      names = "--by",
      paramLabel = "WHAT",
      description = "Give the figures for each subject, evaluator, policy or concept.")
  private @Nullable Facet facet;

  @Mixin private final Limit limit = new Limit();

  @Override
  protected void run(Snapshot snapshot) {
    if (show == null ? unit != null : facet != null) {
      throw Problem.badRequest("Give --show, with --count if you like, or else --by.");
    }
    SnapshotAnalysis analysis = context.analysis(snapshot);
    if (show != null) {
      list(
          snapshot,
          analysis,
          Selection.of(
              requireNonNullElse(
                  unit, output.isJson() ? Selection.Unit.CONCLUSIONS : Selection.Unit.CLAIMS),
              show));
    } else if (facet != null) {
      breakDown(snapshot, analysis, facet);
    } else {
      answer(snapshot, Summaries.of(analysis), () -> print(analysis, terminal));
    }
  }

  private void list(Snapshot snapshot, SnapshotAnalysis analysis, Selection selection) {
    List<StandingConclusion> rows =
        StandingConclusions.list(
                analysis, selection, stemma().triage().marksOn(snapshot), PageRequest.ALL)
            .items();
    answer(
        snapshot,
        ListResponse.whole(rows),
        () -> {
          limit.printExplained(
              rows, terminal, row -> headingOf(row, analysis.graph()), StandingConclusion::inShort);
          terminal.say(Headline.of(analysis).sentence());
        });
  }

  private static String headingOf(StandingConclusion row, SupportGraph graph) {
    String typed = graph.nameOf(row.record().ref());
    return row.name()
        + (UserText.caption(row.name()).equals(typed) ? "" : " (" + typed + ")")
        + (row.triage() == null ? "" : " [" + row.triage().status() + "]");
  }

  private void breakDown(Snapshot snapshot, SnapshotAnalysis analysis, Facet by) {
    if (!StandingConclusions.facetsIn(analysis).contains(by)) {
      throw Problem.badRequest("No supported conclusion here names a " + by + ".");
    }
    List<StandingConclusions.Breakdown> rows = StandingConclusions.by(analysis, by);
    var table =
        new Columns<StandingConclusions.Breakdown>()
            .add(by.name(), StandingConclusions.Breakdown::value)
            .add(
                StandingConclusions.in(analysis, by.unit()).noun().many().toUpperCase(Locale.ROOT),
                row -> row.tally().conclusions())
            .add("A SOURCE TWICE", row -> row.tally().countTwice())
            .add("A SINGLE SOURCE", row -> row.tally().oneSource());
    answer(snapshot, ListResponse.whole(rows), () -> limit.print(rows, terminal, table));
  }

  /** The sources first, so that the answer is the last thing on the screen. */
  public static void print(SnapshotAnalysis analysis, Terminal terminal) {
    FirstLook look = FirstLook.of(analysis);
    if (!look.topSources().isEmpty()) {
      terminal.say(
          "The sources that matter most, by the "
              + look.noun().many()
              + " that would lose support with each:");
      ExposureCommand.print(look.topSources(), analysis, terminal);
      terminal.say("");
    }
    terminal.heading(look.headline().sentence());
    terminal.say(look.headline().detail() + " Sharing shows only where it was recorded.");
    if (!look.headline().retractions().isEmpty()) {
      terminal.heading(look.headline().retractions());
    }
    if (analysis.graph().edges().stream().anyMatch(edge -> edge.has(LinkType.Trait.CITATIONS))) {
      terminal.say("`stemma citations` lists what is cited most, and who cites what is retracted.");
    }
  }
}
