package dev.stemma.cli;

import dev.stemma.model.Snapshot;
import picocli.CommandLine.Command;

@Command(name = "delete", description = "Delete a snapshot, with its records and findings.")
final class DeleteCommand extends SnapshotCommand {
  @Override
  int run(CommandContext context, Snapshot snapshot) {
    Terminal terminal = context.terminal();
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("deleting");
      context.stemma().importer().delete(snapshot);
    }
    output.print(
        terminal,
        snapshot,
        () -> terminal.say("Deleted " + snapshot.name() + " (" + snapshot.shortId() + ")."));
    return ExitStatus.OK;
  }
}
