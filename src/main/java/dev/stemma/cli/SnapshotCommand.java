package dev.stemma.cli;

import dev.stemma.model.Snapshot;
import java.io.IOException;
import picocli.CommandLine.Parameters;

/** A command about one stored snapshot. */
abstract class SnapshotCommand extends BaseCommand {
  @Parameters(
      index = "0",
      paramLabel = "SNAPSHOT",
      description = "Its name, or the start of its id.")
  private String handle = "";

  abstract int run(Invocation invocation, Snapshot snapshot) throws IOException;

  @Override
  final int run(Invocation invocation) throws IOException {
    return run(invocation, invocation.stemma().snapshots().get(handle));
  }
}
