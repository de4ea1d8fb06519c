package dev.stemma.cli.store;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.format.Formats;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Work;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "delete", description = "Delete a snapshot, with its records and findings.")
public final class DeleteCommand extends SnapshotCommand {
  @Option(names = "--dry-run", description = "Only say what work would go with it.")
  private boolean dryRun;

  @Option(
      names = "--mistake",
      description =
          "It should never have been imported: also take back the ids that it bound in its store's"
              + " ledger.")
  private boolean mistake;

  @Mixin private final Force force = new Force();

  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    Terminal terminal = context.terminal();
    Work work = context.stemma().deletions().workOn(snapshot);
    if (dryRun) {
      output.print(terminal, work, () -> terminal.say(work.sentence()));
      return ExitStatus.OK;
    }
    force.requireFor(work);
    if (work.marks() + work.decisions() > 0) {
      terminal.remark(work.sentence());
    }
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("deleting");
      if (mistake) {
        context.stemma().deletions().deleteAsMistake(snapshot);
      } else {
        context.stemma().deletions().delete(snapshot);
      }
    }
    if (!mistake && snapshot.isBound(Formats.vocabularyOf(snapshot))) {
      terminal.remark(
          "The ledger of the store "
              + snapshot.store()
              + " keeps the ids that it bound, which --mistake would have freed. `stemma"
              + " clear-ledger` frees all.");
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
