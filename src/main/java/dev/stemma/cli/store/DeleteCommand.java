package dev.stemma.cli.store;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.decisions.Work;
import dev.stemma.model.Snapshot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "delete", description = "Delete a snapshot, with its records and findings.")
public final class DeleteCommand extends SnapshotCommand {
  @Option(names = "--dry-run", description = "Only say what work would go with it.")
  private boolean dryRun;

  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    Terminal terminal = context.terminal();
    Work work = context.stemma().workOn(snapshot);
    if (dryRun) {
      output.print(terminal, work, () -> terminal.say(work.sentence()));
      return ExitStatus.OK;
    }
    if (work.marks() + work.decisions() > 0) {
      terminal.remark(work.sentence());
    }
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("deleting");
      context.stemma().deletions().delete(snapshot);
    }
    output.print(
        terminal,
        snapshot,
        () -> terminal.say("Deleted " + snapshot.name() + " (" + snapshot.shortId() + ")."));
    // A large one is still being removed, which the command waits for as it ends.
    terminal.flush();
    return ExitStatus.OK;
  }
}
