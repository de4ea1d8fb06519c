package dev.stemma.topology;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The strongly connected components of a graph, by Tarjan's algorithm ("Depth-first search and
 * linear graph algorithms", 1972), with the call stack kept in an array.
 *
 * <p>Components are numbered as the search completes them, so an edge never leads to a higher
 * number.
 */
public final class Components {
  private static final int UNSET = -1;

  private final int[] componentOf;
  private final Digraph nodesOf;

  public Components(Digraph graph) {
    this(graph, IntStream.range(0, graph.size()));
  }

  /**
   * The components, with the longest paths searched first. All that lies along such a path is then
   * numbered consecutively, whatever branches off it.
   */
  public static Components longestFirst(Digraph graph) {
    var plain = new Components(graph);
    Digraph between = plain.between(graph);
    int[] height = new int[plain.count()];
    var byHeight = new Digraph.Builder();
    for (int component = 0; component < plain.count(); component++) {
      for (int i = 0; i < between.degree(component); i++) {
        height[component] = Math.max(height[component], height[between.target(component, i)] + 1);
      }
      byHeight.add(plain.count() - 1 - height[component], plain.nodesOf.target(component, 0));
    }
    IntStream.Builder starts = IntStream.builder();
    byHeight.build(plain.count()).forEachEdge((rank, node) -> starts.add(node));
    return new Components(graph, starts.build());
  }

  private Components(Digraph graph, IntStream starts) {
    var search = new Search(graph);
    starts.forEachOrdered(search::from);
    componentOf = search.componentOf;
    var membership = new Digraph.Builder();
    for (int node = 0; node < graph.size(); node++) {
      membership.add(componentOf[node], node);
    }
    nodesOf = membership.build(search.completed);
  }

  public int count() {
    return nodesOf.size();
  }

  public int of(int node) {
    return componentOf[node];
  }

  /** Whether the component has two nodes or more. */
  public boolean isLoop(int component) {
    return nodesOf.degree(component) > 1;
  }

  public int[] nodes(int component) {
    int[] nodes = new int[nodesOf.degree(component)];
    Arrays.setAll(nodes, i -> nodesOf.target(component, i));
    return nodes;
  }

  /** The graph's edges between different components. It has no loop. */
  public Digraph between(Digraph graph) {
    var edges = new Digraph.Builder();
    graph.forEachEdge(
        (from, to) -> {
          if (of(from) != of(to)) {
            edges.add(of(from), of(to));
          }
        });
    return edges.build(count());
  }

  private static final class Search {
    private final Digraph graph;
    private final int[] componentOf;
    private final int[] visitOrder;
    private final int[] lowLink;
    private final int[] edgesTried;
    private final int[] path;
    private final int[] open;
    private int pathLength;
    private int openCount;
    private int visited;
    private int completed;

    Search(Digraph graph) {
      this.graph = graph;
      componentOf = new int[graph.size()];
      visitOrder = new int[graph.size()];
      lowLink = new int[graph.size()];
      edgesTried = new int[graph.size()];
      path = new int[graph.size()];
      open = new int[graph.size()];
      Arrays.fill(componentOf, UNSET);
      Arrays.fill(visitOrder, UNSET);
    }

    void from(int start) {
      if (visitOrder[start] == UNSET) {
        enter(start);
      }
      while (pathLength > 0) {
        int node = path[pathLength - 1];
        if (edgesTried[node] == graph.degree(node)) {
          leave(node);
          continue;
        }
        int target = graph.target(node, edgesTried[node]++);
        if (visitOrder[target] == UNSET) {
          enter(target);
        } else if (componentOf[target] == UNSET) {
          lowLink[node] = Math.min(lowLink[node], visitOrder[target]);
        }
      }
    }

    private void enter(int node) {
      visitOrder[node] = visited;
      lowLink[node] = visited++;
      path[pathLength++] = node;
      open[openCount++] = node;
    }

    private void leave(int node) {
      pathLength--;
      if (lowLink[node] == visitOrder[node]) {
        while (componentOf[node] == UNSET) {
          componentOf[open[--openCount]] = completed;
        }
        completed++;
      } else {
        int caller = path[pathLength - 1];
        lowLink[caller] = Math.min(lowLink[caller], lowLink[node]);
      }
    }
  }
}
