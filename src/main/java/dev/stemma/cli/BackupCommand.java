package dev.stemma.cli;

import dev.stemma.model.Listing;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description = "Write all snapshots, stores, triage and decisions to one file.")
final class BackupCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE", description = "Where to write, such as stemma.jsonl.gz.")
  private Path file = Path.of("");

  @Override
  int run(Invocation invocation) throws IOException {
    List<Snapshot> snapshots = new ArrayList<>();
    OutputFile.write(file, out -> snapshots.addAll(invocation.stemma().importer().backUp(out)));
    Terminal terminal = invocation.terminal();
    output.print(
        terminal,
        Listing.whole(snapshots),
        () ->
            terminal.say(
                "Wrote " + Words.count(snapshots.size(), "snapshot") + " to " + file + "."));
    return ExitStatus.OK;
  }
}
