package dev.stemma.cli.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.cli.command.SnapshotCommand;
import dev.stemma.model.Snapshot;
import picocli.CommandLine.Command;

@Command(
    name = "mapping",
    description = "Print the mapping under which a snapshot's tables were read.")
public final class MappingCommand extends SnapshotCommand {
  @Override
  protected void run(Snapshot snapshot) {
    JsonNode mapping = stemma().snapshots().requireMapping(snapshot);
    result(mapping, () -> mapping.toPrettyString().lines().forEach(terminal::say));
  }
}
