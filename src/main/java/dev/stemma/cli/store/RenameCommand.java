package dev.stemma.cli.store;

import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Snapshot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rename", description = "Give a snapshot another name. Its id stays.")
public final class RenameCommand extends SnapshotCommand {
  @Parameters(index = "1", paramLabel = "NAME", description = "The new name.")
  private String name = "";

  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    Snapshot renamed = context.stemma().snapshots().rename(snapshot, name);
    output.print(
        context.terminal(),
        renamed,
        () -> context.terminal().say(snapshot.name() + " is now called " + renamed.name() + "."));
    return ExitStatus.OK;
  }
}
