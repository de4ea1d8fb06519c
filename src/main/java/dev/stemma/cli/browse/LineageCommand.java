package dev.stemma.cli.browse;

import dev.stemma.browse.Lineages;
import dev.stemma.browse.Subgraph;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "lineage", description = "Show what a record rests on, and what rests on it.")
public final class LineageCommand extends GraphCommand {
  @Option(
      names = "--up",
      paramLabel = "N",
      description = "How many links to follow towards the sources. Default: all.")
  private @Nullable Integer up;

  @Option(
      names = "--down",
      paramLabel = "N",
      description = "How many links to follow towards the conclusions. Default: all.")
  private @Nullable Integer down;

  @Override
  Subgraph fetch(Lineages lineages, Snapshot snapshot, Ref record, int limit) {
    return lineages.lineage(snapshot, record, new Lineages.Depth(up, down), limit);
  }
}
