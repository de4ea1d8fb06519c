package dev.stemma.cli.store;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "snapshots", description = "List the stored snapshots, the newest first.")
public final class SnapshotsCommand extends BaseCommand {
  @Override
  protected void run() {
    List<Snapshot> snapshots = stemma().snapshots().all();
    if (snapshots.isEmpty() && !output.isJson()) {
      terminal.remark("There are no snapshots. Add one with `stemma import`.");
      return;
    }
    result(
        snapshots,
        new Columns<Snapshot>()
            .add("ID", Snapshot::shortId)
            .add("NAME", Snapshot::name)
            .add("STORE", Snapshot::store)
            .add("OUTCOME", Snapshot::outcome)
            .add("RECORDS", each -> English.number(each.records()))
            .add("FINDINGS", Snapshot::findings)
            .add("IMPORTED", each -> each.importedAt().truncatedTo(ChronoUnit.SECONDS)));
  }
}
