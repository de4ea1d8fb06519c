package dev.stemma.whatif;

import dev.stemma.support.OriginGraph;
import org.roaringbitmap.RoaringBitmap;

/**
 * Follows a doubt from some units to all that rests on them. A unit is touched if it leads to a
 * doubted one. It falls unless some way past all doubted units still brings it to an origin.
 */
final class WhatIfPropagation {
  private final RoaringBitmap doubted;
  private final RoaringBitmap touched;
  private final RoaringBitmap fallen = new RoaringBitmap();

  WhatIfPropagation(OriginGraph originGraph, int... units) {
    doubted = originGraph.withProducts(units);
    touched = originGraph.restingOn(doubted.toArray());
    // In ascending order, a unit's parents are settled before it is.
    for (int unit : touched) {
      if (doubted.contains(unit)
          || originGraph.parents().targets(unit).allMatch(fallen::contains)) {
        fallen.add(unit);
      }
    }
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
