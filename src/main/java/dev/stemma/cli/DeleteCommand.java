package dev.stemma.cli;

import dev.stemma.model.Snapshot;
import picocli.CommandLine.Command;

@Command(name = "delete", description = "Delete a snapshot, with its records and findings.")
final class DeleteCommand extends SnapshotCommand {
  @Override
  int run(Invocation invocation, Snapshot snapshot) {
    Terminal terminal = invocation.terminal();
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("deleting");
      invocation.stemma().importer().delete(snapshot);
    }
    output.print(
        terminal,
        snapshot,
        () -> terminal.say("Deleted " + snapshot.name() + " (" + snapshot.shortId() + ")."));
    return ExitStatus.OK;
  }
}
