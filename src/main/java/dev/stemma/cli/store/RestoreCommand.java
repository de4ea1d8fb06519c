package dev.stemma.cli.store;

import dev.stemma.Stemma;
import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.terminal.ProgressBar;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.Snapshot;
import dev.stemma.util.ListResponse;
import dev.stemma.util.TextUtils;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Load a backup into an empty data folder or database.")
public final class RestoreCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE", description = "What `backup` wrote.")
  private Path file = Path.of("");

  @Override
  protected int run(CommandContext context) {
    Terminal terminal = context.terminal();
    Stemma stemma = context.stemma();
    try (var bar = new ProgressBar(terminal)) {
      bar.showing("restoring");
      stemma.backups().restore(file);
    }
    List<Snapshot> snapshots = stemma.snapshots().all();
    output.print(
        terminal,
        ListResponse.whole(snapshots),
        () ->
            terminal.say(
                "Restored "
                    + TextUtils.count(snapshots.size(), "snapshot")
                    + " from "
                    + file
                    + "."));
    return ExitStatus.OK;
  }
}
