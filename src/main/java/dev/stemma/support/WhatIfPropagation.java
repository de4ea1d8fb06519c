package dev.stemma.support;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.topology.Digraph;
import java.util.ArrayDeque;
import java.util.Deque;
import org.roaringbitmap.RoaringBitmap;

/**
 * Follows a doubt from some units to all that rests on them. A unit is touched if it leads to a
 * doubted one. It falls unless some way past all doubted units still brings it to an origin.
 */
final class WhatIfPropagation {
  private final RoaringBitmap doubted;
  private final RoaringBitmap touched;
  private final RoaringBitmap fallen = new RoaringBitmap();

  WhatIfPropagation(OriginGraph tracing, int... units) {
    doubted = withProducts(tracing, units);
    touched = closure(doubted, tracing.children());
    // In ascending order, a unit's parents are settled before it is.
    for (int unit : touched) {
      if (doubted.contains(unit) || tracing.parents().targets(unit).allMatch(fallen::contains)) {
        fallen.add(unit);
      }
    }
  }

  /** To doubt an actor, a system or an activity is to doubt what it made, and what that made. */
  static RoaringBitmap withProducts(OriginGraph tracing, int... units) {
    return closure(RoaringBitmap.bitmapOfUnordered(units), tracing.products());
  }

  /** These units, and all that lead to one of them. */
  static RoaringBitmap restingOn(OriginGraph tracing, int... units) {
    return closure(RoaringBitmap.bitmapOfUnordered(units), tracing.children());
  }

  private static RoaringBitmap closure(RoaringBitmap starts, Digraph graph) {
    RoaringBitmap found = starts.clone();
    Deque<Integer> open = starts.stream().boxed().collect(toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      int unit = open.pop();
      for (int i = 0; i < graph.degree(unit); i++) {
        if (found.checkedAdd(graph.target(unit, i))) {
          open.push(graph.target(unit, i));
        }
      }
    }
    return found;
  }

  boolean includes(int unit) {
    return doubted.contains(unit);
  }

  RoaringBitmap touched() {
    return touched;
  }

  /** What a doubted record says of a member counts for nothing, sound as the member may be. */
  WhatIfResult.Reliance reliance(int holder, int member) {
    if (doubted.contains(holder) || fallen.contains(member)) {
      return WhatIfResult.Reliance.ONLY;
    }
    return touched.contains(member)
        ? WhatIfResult.Reliance.PARTLY
        : WhatIfResult.Reliance.NOT_AT_ALL;
  }
}
