package dev.stemma.topology;

import java.util.Arrays;
import java.util.stream.IntStream;

/** An immutable directed graph in compressed sparse row form. */
public final class Digraph {
  private final int[] firstEdge;
  private final int[] targets;

  private Digraph(int[] firstEdge, int[] targets) {
    this.firstEdge = firstEdge;
    this.targets = targets;
  }

  public int size() {
    return firstEdge.length - 1;
  }

  public int degree(int node) {
    return firstEdge[node + 1] - firstEdge[node];
  }

  /** Where the {@code index}th edge of a node leads, in the order in which they were added. */
  public int target(int node, int index) {
    return targets[firstEdge[node] + index];
  }

  public IntStream targets(int node) {
    return Arrays.stream(targets, firstEdge[node], firstEdge[node + 1]);
  }

  /** The same graph with every edge turned round. Each node's targets are in ascending order. */
  public Digraph reversed() {
    return reversed(size());
  }

  /** For a graph that leads from things of one sort to {@code size} things of another. */
  public Digraph reversed(int size) {
    var builder = new Builder();
    forEachEdge((from, to) -> builder.add(to, from));
    return builder.build(size);
  }

  /** Receives an edge. */
  public interface EdgeAction {
    void accept(int from, int to);
  }

  public void forEachEdge(EdgeAction action) {
    for (int from = 0; from < size(); from++) {
      for (int edge = firstEdge[from]; edge < firstEdge[from + 1]; edge++) {
        action.accept(from, targets[edge]);
      }
    }
  }

  /** Collects edges in any order. */
  public static final class Builder {
    private int[] ends = new int[32];
    private int length;

    public Builder add(int from, int to) {
      if (length == ends.length) {
        ends = Arrays.copyOf(ends, 2 * length);
      }
      ends[length++] = from;
      ends[length++] = to;
      return this;
    }

    public Digraph build(int size) {
      int[] firstEdge = new int[size + 1];
      for (int i = 0; i < length; i += 2) {
        firstEdge[ends[i] + 1]++;
      }
      Arrays.parallelPrefix(firstEdge, Integer::sum);
      int[] free = Arrays.copyOf(firstEdge, size);
      int[] targets = new int[length / 2];
      for (int i = 0; i < length; i += 2) {
        targets[free[ends[i]]++] = ends[i + 1];
      }
      return new Digraph(firstEdge, targets);
    }
  }
}
