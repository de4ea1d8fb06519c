package dev.stemma.cli.store;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.OutputFile;
import dev.stemma.model.Snapshot;
import dev.stemma.util.English;
import dev.stemma.util.ListResponse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description = "Write all snapshots, stores, triage and decisions to one file.")
public final class BackupCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE", description = "Where to write, such as stemma.jsonl.gz.")
  private Path file = Path.of("");

  @Override
  protected void run() throws IOException {
    List<Snapshot> snapshots = new ArrayList<>();
    OutputFile.write(file, out -> snapshots.addAll(stemma().backups().writeTo(out)));
    result(
        ListResponse.whole(snapshots),
        "Wrote " + English.count(snapshots.size(), "snapshot") + " to " + file + ".");
  }
}
