package dev.stemma.topology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The origins of chosen nodes: the roots and the loops that each reaches.
 *
 * <p>Written out, these sets grow as n² on a chain whose records each name a source. Here origins
 * are numbered in depth-first order and kept in run-length encoded bitmaps, so that such a set is a
 * single run. This is the interval labelling of Agrawal, Borgida and Jagadish ("Efficient
 * management of transitive relationships in large data and knowledge bases", 1989).
 */
public final class OriginIndex {
  private final Components components;
  private final int[] componentOfOrigin;
  private final RoaringBitmap[] originsOf;

  /**
   * Indexes a graph.
   *
   * @param ancestry edges from each node to its parents and sources
   * @param roots the nodes that are origins in themselves; loops are found here
   * @param wanted the nodes that will be asked about; the sets of others are dropped after use
   */
  public OriginIndex(Digraph ancestry, IntPredicate roots, BitSet wanted) {
    components = Components.longestFirst(ancestry);
    originsOf = new RoaringBitmap[components.count()];
    int[] usesLeft = countUses(ancestry, wanted);
    IntStream.Builder origins = IntStream.builder();
    int originCount = 0;

    for (int component = 0; component < components.count(); component++) {
      if (usesLeft[component] == 0) {
        continue;
      }
      List<RoaringBitmap> parts = new ArrayList<>();
      if (components.isLoop(component) || roots.test(components.nodes(component)[0])) {
        origins.add(component);
        parts.add(RoaringBitmap.bitmapOf(originCount++));
      }
      for (int parent : components.parentsOf(component, ancestry)) {
        parts.add(originsOf[parent]);
        if (--usesLeft[parent] == 0) {
          originsOf[parent] = null;
        }
      }
      originsOf[component] = union(parts);
    }
    componentOfOrigin = origins.build().toArray();
  }

  /** The numbers of a wanted node's origins. The bitmap is shared and must not be changed. */
  public RoaringBitmap originsOf(int node) {
    return originsOf[components.of(node)];
  }

  /** The number of the origin that a node is, or is part of. */
  public OptionalInt originAt(int node) {
    int origin = Arrays.binarySearch(componentOfOrigin, components.of(node));
    return origin < 0 ? OptionalInt.empty() : OptionalInt.of(origin);
  }

  /** Receives a run of consecutive numbers: its first, and the one after its last. */
  public interface Run {
    void accept(int begin, int end);
  }

  public static void forEachRun(RoaringBitmap origins, Run action) {
    for (int begin = (int) origins.nextValue(0); begin >= 0; ) {
      int end = (int) origins.nextAbsentValue(begin);
      action.accept(begin, end);
      begin = (int) origins.nextValue(end);
    }
  }

  /** Origins are numbered from zero up to this. */
  public int count() {
    return componentOfOrigin.length;
  }

  /** The node that an origin number stands for, or all the nodes of a loop. */
  public int[] nodesOf(int origin) {
    return components.nodes(componentOfOrigin[origin]);
  }

  /** How often each component's set will be read. A wanted one has a use that never comes. */
  private int[] countUses(Digraph ancestry, BitSet wanted) {
    int[] uses = new int[components.count()];
    wanted.stream().forEach(node -> uses[components.of(node)]++);
    for (int component = uses.length - 1; component >= 0; component--) {
      if (uses[component] > 0) {
        IntStream.of(components.parentsOf(component, ancestry)).forEach(parent -> uses[parent]++);
      }
    }
    return uses;
  }

  private static RoaringBitmap union(List<RoaringBitmap> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    var union = new RoaringBitmap();
    parts.forEach(union::or);
    union.runOptimize();
    return union;
  }
}
