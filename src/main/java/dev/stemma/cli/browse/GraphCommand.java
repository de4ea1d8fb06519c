package dev.stemma.cli.browse;

import static java.util.stream.Collectors.groupingBy;

import dev.stemma.browse.Lineages;
import dev.stemma.browse.Subgraph;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.OneRecordCommand;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.model.Bearing;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.TextUtils;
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
  protected final void show(CommandContext context, Snapshot snapshot, Ref record) {
    Subgraph graph = fetch(context.stemma().lineages(), snapshot, record, limit);
    output.print(context.terminal(), graph, () -> print(graph, context.terminal()));
  }

  private static void print(Subgraph graph, Terminal terminal) {
    Map<Ref, List<Subgraph.Edge>> linksOf =
        graph.edges().stream().collect(groupingBy(Subgraph.Edge::from));
    for (RecordSummary node : graph.nodes()) {
      String title =
          node.missing()
              ? "  (missing)"
              : node.title().equals(node.id()) ? "" : "  " + TextUtils.abbreviate(node.title(), 80);
      terminal
          .out()
          .println(
              terminal.styled(CommandLine.Help.Ansi.Style.bold, node.ref().toString())
                  + TextUtils.printable(title));
      for (Subgraph.Edge edge : linksOf.getOrDefault(node.ref(), List.of())) {
        Object bearing = edge.properties().get(Bearing.PROPERTY);
        terminal.say(
            "    " + edge.verb() + " " + edge.to() + (bearing == null ? "" : " (" + bearing + ")"));
      }
    }
    if (graph.truncated()) {
      terminal.say(
          "These are the nearest %s of %s. For all, add --limit %d."
              .formatted(
                  TextUtils.number(graph.nodes().size()),
                  TextUtils.count(graph.total(), "record"),
                  graph.total()));
    }
  }
}
