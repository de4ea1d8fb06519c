package dev.stemma.cli.support;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.Limit;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Exposure;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.ListResponse;
import dev.stemma.util.TextUtils;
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
  protected int run(CommandContext context, Snapshot snapshot) {
    SnapshotAnalysis analysis = context.analysis(snapshot);
    List<Exposure> rows = analysis.exposure();
    Terminal terminal = context.terminal();
    answer(
        context,
        snapshot,
        ListResponse.whole(rows),
        () -> {
          if (rows.isEmpty()) {
            terminal.say(analysis.summary().sentence());
          } else {
            limit.print(rows, terminal, shown -> print(shown, analysis, terminal));
          }
        });
    return ExitStatus.OK;
  }

  static void print(List<Exposure> rows, SnapshotAnalysis analysis, Terminal terminal) {
    var table = new TextTable("FALL", "WEAKENED", "KIND", "IF THIS IS WRONG");
    for (Exposure row : rows) {
      table.add(
          TextUtils.number(row.falls()) + (row.exact() ? "" : "+"),
          TextUtils.number(row.weakened()),
          row.record().kind(),
          analysis.nameOf(row.record().ref()));
    }
    table.print(terminal);
    if (!rows.stream().allMatch(Exposure::exact)) {
      terminal.say(
          "+ at least: the search ended at its limit. `stemma what-if` gives the exact figures.");
    }
  }
}
