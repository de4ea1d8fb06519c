package dev.stemma.cli;

import dev.stemma.model.Listing;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Words;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "snapshots", description = "List the stored snapshots, the newest first.")
final class SnapshotsCommand extends BaseCommand {
  @Override
  int run(Invocation invocation) {
    List<Snapshot> snapshots = invocation.stemma().snapshots().all();
    output.print(
        invocation.terminal(),
        Listing.whole(snapshots),
        () -> printTable(snapshots, invocation.terminal()));
    return ExitStatus.OK;
  }

  static void printTable(List<Snapshot> snapshots, Terminal terminal) {
    if (snapshots.isEmpty()) {
      terminal.remark("There are no snapshots. Add one with `stemma import`.");
      return;
    }
    var table = new Table("ID", "NAME", "STORE", "OUTCOME", "RECORDS", "FINDINGS", "IMPORTED");
    snapshots.forEach(
        each ->
            table.add(
                each.shortId(),
                each.name(),
                each.store(),
                each.outcome(),
                Words.number(each.records()),
                each.findings(),
                each.importedAt().truncatedTo(ChronoUnit.SECONDS)));
    table.print(terminal);
  }
}
