package dev.stemma.cli.store;

import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Snapshot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rename", description = "Give a snapshot another name. Its id stays.")
public final class RenameCommand extends SnapshotCommand {
  @Parameters(index = "1", paramLabel = "NAME", description = "The new name.")
  private String name = "";

  @Override
  protected void run(Snapshot snapshot) {
    Snapshot renamed = stemma().snapshots().rename(snapshot, name);
    result(renamed, snapshot.name() + " is now called " + renamed.name() + ".");
  }
}
