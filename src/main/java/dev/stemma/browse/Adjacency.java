package dev.stemma.browse;

import dev.stemma.model.LinkType;
import dev.stemma.support.SupportGraph;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The records one link away from each, by their numbers and in order of kind and id, as one view
 * follows links.
 */
final class Adjacency {
  private final SupportGraph graph;
  private final Set<LinkType> types = EnumSet.noneOf(LinkType.class);
  private final boolean support;

  /** With {@code support}, a claim rests on its evaluations, though the link is theirs. */
  Adjacency(SupportGraph graph, Collection<LinkType> types, boolean support) {
    this.graph = graph;
    this.types.addAll(types);
    this.support = support;
  }

  int[] next(int node, Direction direction) {
    boolean up = direction == Direction.UP;
    IntStream along =
        (up ? graph.edgesFrom(node) : graph.edgesTo(node))
            .filter(edge -> types.contains(edge.type()) && !isTurned(edge))
            .mapToInt(edge -> up ? edge.to() : edge.from());
    boolean mayTurn = support && (!up || graph.node(node).isClaim());
    int[] all =
        (mayTurn
                ? IntStream.concat(
                    along,
                    (up ? graph.edgesTo(node) : graph.edgesFrom(node))
                        .filter(edge -> types.contains(edge.type()) && isTurned(edge))
                        .mapToInt(edge -> up ? edge.from() : edge.to()))
                : along)
            .toArray();
    return graph.inOrder(all);
  }

  private boolean isTurned(SupportGraph.Edge edge) {
    return support && edge.has(LinkType.Trait.CLAIMS);
  }
}
