package dev.stemma.cli;

import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command about one record of a stored snapshot. */
abstract class OneRecordCommand extends SnapshotCommand {
  @Parameters(
      index = "1",
      paramLabel = "ID",
      description = "The record's id, or its name on the pages.")
  private String id = "";

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description = "The record's kind, if several records have that id.")
  private @Nullable String kind;

  abstract void show(CommandContext context, Snapshot snapshot, Ref record);

  @Override
  final int run(CommandContext context, Snapshot snapshot) {
    show(context, snapshot, context.stemma().records().resolve(snapshot, kind, id));
    return ExitStatus.OK;
  }
}
