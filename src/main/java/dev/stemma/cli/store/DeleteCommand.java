package dev.stemma.cli.store;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.Snapshot;
import picocli.CommandLine.Command;

@Command(name = "delete", description = "Delete a snapshot, with its records and findings.")
public final class DeleteCommand extends SnapshotCommand {
  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    Terminal terminal = context.terminal();
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("deleting");
      context.stemma().deletions().delete(snapshot);
    }
    output.print(
        terminal,
        snapshot,
        () -> terminal.say("Deleted " + snapshot.name() + " (" + snapshot.shortId() + ")."));
    return ExitStatus.OK;
  }
}
