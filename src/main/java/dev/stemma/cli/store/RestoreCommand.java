package dev.stemma.cli.store;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.model.Snapshot;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Load a backup into an empty data folder or database.")
public final class RestoreCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE", description = "What `backup` wrote.")
  private Path file = Path.of("");

  @Override
  protected void run() {
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("restoring");
      stemma().backups().restore(file);
    }
    List<Snapshot> snapshots = stemma().snapshots().all();
    result(
        ListResponse.whole(snapshots),
        "Restored " + English.count(snapshots.size(), "snapshot") + " from " + file + ".");
  }
}
