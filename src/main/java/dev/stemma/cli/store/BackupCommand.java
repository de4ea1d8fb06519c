package dev.stemma.cli.store;

import dev.stemma.cli.command.BaseCommand;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.OutputFile;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.Snapshot;
import dev.stemma.util.ListResponse;
import dev.stemma.util.TextUtils;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description = "Write all snapshots, stores, triage and decisions to one file.")
public final class BackupCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE", description = "Where to write, such as stemma.jsonl.gz.")
  private Path file = Path.of("");

  @Override
  protected int run(CommandContext context) throws IOException {
    List<Snapshot> snapshots = new ArrayList<>();
    OutputFile.write(file, out -> snapshots.addAll(context.stemma().backups().writeTo(out)));
    Terminal terminal = context.terminal();
    output.print(
        terminal,
        ListResponse.whole(snapshots),
        () ->
            terminal.say(
                "Wrote " + TextUtils.count(snapshots.size(), "snapshot") + " to " + file + "."));
    return ExitStatus.OK;
  }
}
