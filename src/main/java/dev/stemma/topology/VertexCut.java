package dev.stemma.topology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The fewest nodes that block every way from some starts to the exits, from which no edge leads on.
 * Of all such sets it gives the one nearest to the exits, which is unique.
 *
 * <p>By Menger's theorem its size is that of a maximum flow in which each node carries one unit. So
 * each node is split in two, joined by an edge of capacity one. The flow is found by Dinitz's
 * algorithm (1970), which takes O(E √V) on such a network. JGraphT's flows keep an object for each
 * edge: on the 180,000 nodes of the benchmark's comb, one took five seconds and 340 MB.
 */
public final class VertexCut {
  private static final int SOURCE = 0;
  private static final int SINK = 1;
  private static final int UNLIMITED = Integer.MAX_VALUE;
  private static final int UNREACHED = -1;

  private final List<Integer> nodes = new ArrayList<>();
  private final Map<Integer, Integer> positions = new HashMap<>();
  private final IntStream.Builder tails = IntStream.builder();
  private final IntStream.Builder capacities = IntStream.builder();

  /** Edges come in pairs: {@code edge ^ 1} is the way back, and so has this one's head as tail. */
  private final int[] tail;

  private final int[] spare;
  private final Digraph edgesFrom;
  private final int[] distanceToSink;

  /** The nodes of the cut, in no particular order. */
  public static int[] between(int[] starts, Digraph dag, Dominators dominators) {
    return new VertexCut(starts, dag, dominators).cut();
  }

  /**
   * A node in a cut can give way to its farthest dominator, so the network needs only those. A
   * chain or a ladder of any length is then one node.
   */
  private VertexCut(int[] starts, Digraph dag, Dominators dominators) {
    for (int start : starts) {
      addEdge(SOURCE, entryOf(dominators.farthest(start)), UNLIMITED);
    }
    for (int position = 0; position < nodes.size(); position++) {
      int node = nodes.get(position);
      int entry = entryAt(position);
      addEdge(entry, entry + 1, 1);
      if (dag.degree(node) == 0) {
        addEdge(entry + 1, SINK, UNLIMITED);
      }
      for (int i = 0; i < dag.degree(node); i++) {
        addEdge(entry + 1, entryOf(dominators.farthest(dag.target(node, i))), UNLIMITED);
      }
    }
    tail = tails.build().toArray();
    spare = capacities.build().toArray();
    var byTail = new Digraph.Builder();
    IntStream.range(0, tail.length).forEach(edge -> byTail.add(tail[edge], edge));
    edgesFrom = byTail.build(entryAt(nodes.size()));
    distanceToSink = new int[edgesFrom.size()];
  }

  private int entryOf(int node) {
    return entryAt(
        positions.computeIfAbsent(
            node,
            key -> {
              nodes.add(node);
              return nodes.size() - 1;
            }));
  }

  /** The half of a node that edges arrive at. They leave from the next number. */
  private static int entryAt(int position) {
    return 2 + 2 * position;
  }

  private void addEdge(int from, int to, int capacity) {
    tails.add(from).add(to);
    capacities.add(capacity).add(0);
  }

  private int[] cut() {
    for (measureDistances(); distanceToSink[SOURCE] != UNREACHED; measureDistances()) {
      fillShortestWays();
    }
    return IntStream.range(0, nodes.size())
        .filter(
            position ->
                distanceToSink[entryAt(position)] == UNREACHED
                    && distanceToSink[entryAt(position) + 1] != UNREACHED)
        .map(nodes::get)
        .toArray();
  }

  /** Backward from the sink, so that what the last search reaches is the exits' side of the cut. */
  private void measureDistances() {
    Arrays.fill(distanceToSink, UNREACHED);
    distanceToSink[SINK] = 0;
    int[] queue = new int[distanceToSink.length];
    queue[0] = SINK;
    for (int next = 0, end = 1; next < end; next++) {
      int vertex = queue[next];
      for (int i = 0; i < edgesFrom.degree(vertex); i++) {
        int arriving = edgesFrom.target(vertex, i) ^ 1;
        if (spare[arriving] > 0 && distanceToSink[tail[arriving]] == UNREACHED) {
          distanceToSink[tail[arriving]] = distanceToSink[vertex] + 1;
          queue[end++] = tail[arriving];
        }
      }
    }
  }

  private void fillShortestWays() {
    int[] edgesTried = new int[edgesFrom.size()];
    int[] way = new int[distanceToSink[SOURCE]];
    int length = 0;
    for (int vertex = SOURCE; edgesTried[SOURCE] < edgesFrom.degree(SOURCE); ) {
      if (vertex == SINK) {
        for (int edge : way) {
          spare[edge]--;
          spare[edge ^ 1]++;
        }
        length = 0;
        vertex = SOURCE;
      } else if (edgesTried[vertex] == edgesFrom.degree(vertex)) {
        vertex = tail[way[--length]];
        edgesTried[vertex]++;
      } else {
        int edge = edgesFrom.target(vertex, edgesTried[vertex]);
        if (spare[edge] > 0 && distanceToSink[tail[edge ^ 1]] == distanceToSink[vertex] - 1) {
          way[length++] = edge;
          vertex = tail[edge ^ 1];
        } else {
          edgesTried[vertex]++;
        }
      }
    }
  }
}
