package dev.stemma.topology;

import java.util.OptionalInt;

/**
 * Which nodes lie on every way from a node to an exit, in a graph whose edges all lead to lower
 * numbers. An exit is a node from which no edge leads on.
 *
 * <p>Without loops, a node's nearest dominator is the lowest common ancestor of its targets in the
 * tree built so far (Cooper, Harvey and Kennedy, "A simple, fast dominance algorithm", 2001). Each
 * node also keeps one longer jump up the tree, which finds that ancestor in logarithmic time
 * (Myers, "An applicative random-access stack", 1983).
 */
public final class Dominators {
  /** The tree's root, which lies beyond all exits. */
  private final int beyond;

  private final int[] nearest;
  private final int[] farthest;
  private final int[] jump;
  private final int[] depth;

  public Dominators(Digraph dag) {
    beyond = dag.size();
    nearest = new int[beyond + 1];
    farthest = new int[beyond + 1];
    jump = new int[beyond + 1];
    depth = new int[beyond + 1];
    nearest[beyond] = beyond;
    jump[beyond] = beyond;
    for (int node = 0; node < beyond; node++) {
      int above = dag.degree(node) == 0 ? beyond : dag.target(node, 0);
      for (int i = 1; above != beyond && i < dag.degree(node); i++) {
        above = commonAncestor(above, dag.target(node, i));
      }
      nearest[node] = above;
      farthest[node] = above == beyond ? node : farthest[above];
      depth[node] = depth[above] + 1;
      int far = jump[above];
      jump[node] = depth[above] - depth[far] == depth[far] - depth[jump[far]] ? jump[far] : above;
    }
  }

  /** The last node that every way from this one passes, which may be itself. */
  public int farthest(int node) {
    return farthest[node];
  }

  /** The first node that every way from any of the starts passes, if there is one. */
  public OptionalInt nearestToAll(int[] starts) {
    int common = starts.length == 0 ? beyond : starts[0];
    for (int start : starts) {
      common = commonAncestor(common, start);
    }
    return common == beyond ? OptionalInt.empty() : OptionalInt.of(common);
  }

  public boolean dominates(int dominator, int node) {
    return commonAncestor(dominator, node) == dominator;
  }

  /** For each node, the sum of the weights of the nodes that it dominates, its own included. */
  public int[] sums(int[] weights) {
    int[] sums = weights.clone();
    for (int node = beyond - 1; node >= 0; node--) {
      if (nearest[node] != beyond) {
        sums[nearest[node]] += sums[node];
      }
    }
    return sums;
  }

  private int commonAncestor(int one, int other) {
    if (one == beyond || other == beyond || farthest[one] != farthest[other]) {
      return beyond;
    }
    int left = ancestorAt(one, depth[other]);
    int right = ancestorAt(other, depth[one]);
    while (left != right) {
      int[] step = jump[left] == jump[right] ? nearest : jump;
      left = step[left];
      right = step[right];
    }
    return left;
  }

  private int ancestorAt(int node, int wantedDepth) {
    int at = node;
    while (depth[at] > wantedDepth) {
      at = depth[jump[at]] >= wantedDepth ? jump[at] : nearest[at];
    }
    return at;
  }
}
