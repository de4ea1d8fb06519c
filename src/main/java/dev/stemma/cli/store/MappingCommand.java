package dev.stemma.cli.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.ExitStatus;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Snapshot;
import picocli.CommandLine.Command;

@Command(
    name = "mapping",
    description = "Print the mapping under which a snapshot's tables were read.")
public final class MappingCommand extends SnapshotCommand {
  @Override
  protected int run(CommandContext context, Snapshot snapshot) {
    JsonNode mapping = context.stemma().snapshots().requireMapping(snapshot);
    output.print(
        context.terminal(),
        mapping,
        () -> mapping.toPrettyString().lines().forEach(context.terminal()::say));
    return ExitStatus.OK;
  }
}
