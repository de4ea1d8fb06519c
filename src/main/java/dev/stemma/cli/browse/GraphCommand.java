package dev.stemma.cli.browse;

import static java.util.stream.Collectors.groupingBy;

import dev.stemma.browse.Lineages;
import dev.stemma.browse.Subgraph;
import dev.stemma.cli.command.OneRecordCommand;
import dev.stemma.model.Bearing;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A command that prints part of the graph: each record, with its links below it. */
abstract class GraphCommand extends OneRecordCommand {
  @Option(
      names = "--limit",
      paramLabel = "N",
      description =
          "The most records to show, the nearest first. Default: " + Lineages.DEFAULT_LIMIT + ".")
  private int limit = Lineages.DEFAULT_LIMIT;

  abstract Subgraph fetch(Lineages lineages, Snapshot snapshot, Ref record, int limit);

  @Override
  protected final void show(Snapshot snapshot, Ref record) {
    Subgraph graph = fetch(stemma().lineages(), snapshot, record, limit);
    result(graph, () -> print(graph));
  }

  private void print(Subgraph graph) {
    Map<Ref, List<Subgraph.Edge>> linksOf =
        graph.edges().stream().collect(groupingBy(Subgraph.Edge::from));
    for (RecordSummary node : graph.nodes()) {
      String title =
          node.missing()
              ? "  (missing)"
              : node.addedBy() != null
                  ? "  (added by " + node.addedBy() + ")"
                  : node.title().equals(node.id())
                      ? ""
                      : "  " + UserText.abbreviate(node.title(), 80);
      terminal
          .out()
          .println(
              terminal.styled(CommandLine.Help.Ansi.Style.bold, node.ref().toString())
                  + UserText.printable(title));
      for (Subgraph.Edge edge : linksOf.getOrDefault(node.ref(), List.of())) {
        Object bearing = edge.properties().get(Bearing.PROPERTY);
        terminal.say(
            "    "
                + edge.verb()
                + " "
                + edge.to()
                + (bearing == null ? "" : " (" + bearing + ")")
                + edge.addedBy().map(by -> ", added by " + by).orElse(""));
      }
    }
    if (graph.truncated()) {
      terminal.say(
          "These are the nearest %s of %s. For all, add --limit %d."
              .formatted(
                  English.number(graph.nodes().size()),
                  English.count(graph.total(), "record"),
                  graph.total()));
    }
  }
}
