package dev.stemma.cli.store;

import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.format.all.Formats;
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
  protected void run(Snapshot snapshot) {
    Work work = stemma().deletions().workOn(snapshot);
    if (dryRun) {
      result(work, work.sentence());
      return;
    }
    force.requireFor(work);
    if (work.marks() + work.decisions() > 0) {
      terminal.remark(work.sentence());
    }
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("deleting");
      if (mistake) {
        stemma().deletions().deleteAsMistake(snapshot);
      } else {
        stemma().deletions().delete(snapshot);
      }
    }
    if (!mistake && snapshot.isBound(Formats.vocabularyOf(snapshot))) {
      terminal.remark(
          "The ledger of the store "
              + snapshot.store()
              + " keeps the ids that it bound, which --mistake would have freed. `stemma"
              + " clear-ledger` frees all.");
    }
    result(snapshot, "Deleted " + snapshot.name() + " (" + snapshot.shortId() + ").");
    // A large one is still being removed, which the command waits for as it ends.
    terminal.flush();
  }
}
