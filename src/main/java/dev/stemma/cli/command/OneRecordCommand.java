package dev.stemma.cli.command;

import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command about one record of a stored snapshot. */
public abstract class OneRecordCommand extends SnapshotCommand {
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

  protected abstract void show(Snapshot snapshot, Ref record);

  @Override
  protected final void run(Snapshot snapshot) {
    show(snapshot, stemma().records().resolve(snapshot, kind, id));
  }
}
