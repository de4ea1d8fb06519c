package dev.stemma.cli.store;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.cli.terminal.TextTable;
import dev.stemma.model.Snapshot;
import dev.stemma.util.ListResponse;
import dev.stemma.util.TextUtils;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "snapshots", description = "List the stored snapshots, the newest first.")
public final class SnapshotsCommand extends BaseCommand {
  @Override
  protected int run(CommandContext context) {
    List<Snapshot> snapshots = context.stemma().snapshots().all();
    output.print(
        context.terminal(),
        ListResponse.whole(snapshots),
        () -> printTable(snapshots, context.terminal()));
    return ExitStatus.OK;
  }

  static void printTable(List<Snapshot> snapshots, Terminal terminal) {
    if (snapshots.isEmpty()) {
      terminal.remark("There are no snapshots. Add one with `stemma import`.");
      return;
    }
    var table = new TextTable("ID", "NAME", "STORE", "OUTCOME", "RECORDS", "FINDINGS", "IMPORTED");
    snapshots.forEach(
        each ->
            table.add(
                each.shortId(),
                each.name(),
                each.store(),
                each.outcome(),
                TextUtils.number(each.records()),
                each.findings(),
                each.importedAt().truncatedTo(ChronoUnit.SECONDS)));
    table.print(terminal);
  }
}
