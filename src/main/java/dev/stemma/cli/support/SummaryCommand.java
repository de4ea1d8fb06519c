package dev.stemma.cli.support;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.StandingConclusion;
import dev.stemma.util.ListResponse;
import dev.stemma.util.PageRequest;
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
  protected int run(CommandContext context, Snapshot snapshot) {
    SnapshotAnalysis analysis = context.analysis(snapshot);
    Terminal terminal = context.terminal();
    if (show == null) {
      answer(context, snapshot, analysis.summary(), () -> print(analysis, terminal));
      return ExitStatus.OK;
    }
    List<StandingConclusion> rows = analysis.conclusions(show, PageRequest.ALL).items();
    answer(
        context,
        snapshot,
        ListResponse.whole(rows),
        () -> {
          limit.printExplained(
              rows,
              terminal,
              row -> row.record().kind() + " " + analysis.nameOf(row.record().ref()),
              StandingConclusion::sentence);
          terminal.say(analysis.summary().sentence());
        });
    return ExitStatus.OK;
  }

  /** The sources first, so that the answer is the last thing on the screen. */
  public static void print(SnapshotAnalysis analysis, Terminal terminal) {
    if (!analysis.topSources().isEmpty()) {
      terminal.say("The sources that most rests on, by the conclusions that would fall with each:");
      ExposureCommand.print(analysis.topSources(), analysis, terminal);
      terminal.say("");
    }
    terminal.heading(analysis.summary().headline());
    terminal.say((analysis.summary().detail() + " " + analysis.otherSharing()).strip());
    if (analysis.summary().retracted() > 0) {
      terminal.heading(analysis.summary().retractions());
    }
  }
}
