package dev.stemma.cli.browse;

import dev.stemma.browse.Lineages;
import dev.stemma.browse.Subgraph;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import picocli.CommandLine.Command;

@Command(
    name = "support",
    description = "Show a claim's evaluations, their evidence, and its origins.")
public final class SupportCommand extends GraphCommand {
  @Override
  Subgraph fetch(Lineages lineages, Snapshot snapshot, Ref record, int limit) {
    return lineages.support(snapshot, record, limit);
  }
}
