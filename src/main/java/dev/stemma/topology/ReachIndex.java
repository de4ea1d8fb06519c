package dev.stemma.topology;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Which of some marked nodes each of some others reaches, in a graph whose edges all lead to lower
 * numbers.
 *
 * <p>Written out, these sets grow as n² on a chain whose records each name a source. Here the
 * marked nodes are counted off in depth-first order and kept in run-length encoded bitmaps, so that
 * such a set is a single run. This is the interval labelling of Agrawal, Borgida and Jagadish
 * ("Efficient management of transitive relationships in large data and knowledge bases", 1989).
 */
public final class ReachIndex {
  private final int[] markedNodes;
  private final RoaringBitmap[] reachedFrom;

  /** Receives a run of consecutive numbers: its first, and the one after its last. */
  public interface Run {
    void accept(int begin, int end);
  }

  /**
   * Indexes a graph.
   *
   * @param marked the nodes that the sets are to hold
   * @param starts the nodes that will be asked about; the sets of others are dropped after use
   */
  public ReachIndex(Digraph dag, IntPredicate marked, BitSet starts) {
    reachedFrom = new RoaringBitmap[dag.size()];
    int[] usesLeft = countUses(dag, starts);
    IntStream.Builder nodes = IntStream.builder();
    int marks = 0;
    for (int node = 0; node < dag.size(); node++) {
      if (usesLeft[node] == 0) {
        continue;
      }
      boolean isMarked = marked.test(node);
      reachedFrom[node] =
          !isMarked && dag.degree(node) == 1
              ? reachedFrom[dag.target(node, 0)]
              : reachedFromAny(dag.targets(node));
      if (isMarked) {
        nodes.add(node);
        reachedFrom[node].add(marks++);
        reachedFrom[node].runOptimize();
      }
      for (int i = 0; i < dag.degree(node); i++) {
        if (--usesLeft[dag.target(node, i)] == 0) {
          reachedFrom[dag.target(node, i)] = null;
        }
      }
    }
    markedNodes = nodes.build().toArray();
  }

  /** How often each node's set will be read. A start has a use that never comes. */
  private static int[] countUses(Digraph dag, BitSet starts) {
    int[] uses = new int[dag.size()];
    starts.stream().forEach(node -> uses[node]++);
    for (int node = starts.length() - 1; node >= 0; node--) {
      for (int i = 0; uses[node] > 0 && i < dag.degree(node); i++) {
        uses[dag.target(node, i)]++;
      }
    }
    return uses;
  }

  /** A new bitmap. {@code RoaringBitmap.or} of many would write each run out in full. */
  public RoaringBitmap reachedFromAny(IntStream starts) {
    var union = new RoaringBitmap();
    starts.forEach(start -> union.or(reachedFrom[start]));
    union.runOptimize();
    return union;
  }

  /** The marks that a start reaches, its own too. The bitmap is shared and must not be changed. */
  public RoaringBitmap reachedFrom(int start) {
    return reachedFrom[start];
  }

  /** Marks are numbered from zero up to this. Only those that a start reaches have a number. */
  public int marks() {
    return markedNodes.length;
  }

  public int nodeOf(int mark) {
    return markedNodes[mark];
  }

  /** For each node, how many of the groups have a start that reaches it; 0 if it is not marked. */
  public int[] countReaching(Iterable<int[]> groupsOfStarts) {
    // Runs are added up by their ends, since one group may reach 100,000 marks.
    int[] change = new int[marks() + 1];
    for (int[] starts : groupsOfStarts) {
      forEachRun(
          starts.length == 1 ? reachedFrom(starts[0]) : reachedFromAny(IntStream.of(starts)),
          (begin, end) -> {
            change[begin]++;
            change[end]--;
          });
    }
    Arrays.parallelPrefix(change, Integer::sum);
    int[] counts = new int[reachedFrom.length];
    IntStream.range(0, marks()).forEach(mark -> counts[nodeOf(mark)] = change[mark]);
    return counts;
  }

  public static void forEachRun(RoaringBitmap marks, Run action) {
    for (int begin = (int) marks.nextValue(0); begin >= 0; ) {
      int end = (int) marks.nextAbsentValue(begin);
      action.accept(begin, end);
      begin = (int) marks.nextValue(end);
    }
  }
}
