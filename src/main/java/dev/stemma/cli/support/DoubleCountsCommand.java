package dev.stemma.cli.support;

import dev.stemma.cli.command.ExportOptions;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Snapshot;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "double-counts", description = "List the conclusions whose support shares origins.")
public final class DoubleCountsCommand extends SnapshotCommand {
  @Option(
      names = "--show",
      paramLabel = "one-line|all",
      description =
          "Default: one-line, the supported conclusions whose several supports count as one line;"
              + " with --conclusion, or as text if there is none, all.")
  private DoubleCount.@Nullable Show show;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description = "Only records of this kind. Claims are listed only so.")
  private @Nullable String kind;

  @Option(names = "--subject", paramLabel = "SUBJECT", description = "Only about this subject.")
  private @Nullable String subject;

  @Option(names = "--conclusion", paramLabel = "WORD", description = "Only with this conclusion.")
  private @Nullable String conclusion;

  @Option(
      names = "--policy",
      paramLabel = "REF",
      description = "Only under this policy, with or without its revision.")
  private @Nullable String policy;

  @Option(names = "--evaluator", paramLabel = "REF", description = "Only by this evaluator.")
  private @Nullable String evaluator;

  @Option(
      names = "--concept",
      paramLabel = "REF",
      description = "Only on this concept, with or without its revision.")
  private @Nullable String concept;

  @Option(names = "--csv", description = "Export a row for each conclusion, origin and member.")
  private boolean csv;

  @Mixin private final ExportOptions exportOptions = new ExportOptions();
  @Mixin private final Limit limit = new Limit();

  @Override
  protected void run(Snapshot snapshot) throws IOException {
    var filter =
        new DoubleCount.Filter(show, kind, subject, conclusion, policy, evaluator, concept);
    if (csv) {
      exportOptions.write(
          stemma().exports().doubleCounts(snapshot, filter, exportOptions.omitText), context);
      return;
    }
    if (exportOptions.isChosen()) {
      throw Problem.badRequest("--output and --omit-text are for an export. Add --csv.");
    }
    SnapshotAnalysis analysis = context.analysis(snapshot);
    DoubleCount.Filter shownFilter =
        output.isJson() ? filter : DoubleCounts.in(analysis).widenedIfEmpty(filter);
    List<DoubleCount> rows = DoubleCounts.in(analysis).matching(shownFilter);
    answer(
        snapshot,
        ListResponse.whole(rows),
        () -> {
          limit.printExplained(
              rows,
              terminal,
              row ->
                  row.record().kind()
                      + " "
                      + analysis.graph().nameOf(row.record().ref())
                      + (row.conclusions().isEmpty()
                          ? ""
                          : " (" + String.join(", ", row.conclusions()) + ")"),
              DoubleCount::sentence);
          terminal.say(
              "Found "
                  + English.count(rows.size(), "conclusion")
                  + "."
                  + (shownFilter.shown() == DoubleCount.Show.ONE_LINE
                      ? " For all that share any origin, add --show all."
                      : "")
                  + " `stemma summary` also counts those with a single record.");
        });
  }
}
