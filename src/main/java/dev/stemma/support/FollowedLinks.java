package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.topology.Digraph;

/** Which links an {@link OriginGraph} follows, besides those that always lead to origins. */
public enum FollowedLinks {
  /**
   * What a record stands on: its supporting members too, and for a claim the evaluations that
   * uphold it.
   */
  SUPPORT,
  /**
   * What a record was made from. One without content of its own was made from all that it read, for
   * or against, which is how a claim's evaluations can share an origin.
   */
  CONTENT;

  public boolean follows(SupportGraph.Edge edge, Kind from) {
    if (edge.has(LinkType.Trait.ORIGINS)) {
      return true;
    }
    // What a plain record is based on, such as an activity's inputs, says nothing of its content.
    return edge.has(LinkType.Trait.MEMBERS)
        && switch (this) {
          case SUPPORT -> from.role() == Kind.Role.CONCLUSION && edge.side() == Bearing.SUPPORTS;
          case CONTENT ->
              from.has(Kind.Trait.STANDS_FOR_MEMBERS) && edge.side() != Bearing.NOT_RELEVANT;
        };
  }

  /** Each step of the trail, from the number of one record to that of the next. */
  public void forEachStep(SupportGraph graph, Digraph.EdgeAction step) {
    for (SupportGraph.Edge edge : graph.edges()) {
      if (follows(edge, graph.node(edge.from()).kind())) {
        step.accept(edge.from(), edge.to());
      } else if (this == SUPPORT
          && edge.has(LinkType.Trait.CLAIMS)
          && Conclusion.isUpheld(graph, edge.from())) {
        step.accept(edge.to(), edge.from());
      }
    }
  }
}
