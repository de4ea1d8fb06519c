package dev.stemma.whatif;

import dev.stemma.util.Enums;
import java.util.Set;

/** What becomes of a conclusion's support if some records are wrong. */
public enum Fate {
  /** Every supporting member rests only on what is doubted. */
  FALLS,
  /** A supporting member is touched, but some way to an origin is left. */
  WEAKENED,
  UNCHANGED;

  static Fate of(Set<WhatIfResult.Reliance> ofSupportingMembers) {
    if (ofSupportingMembers.equals(Set.of(WhatIfResult.Reliance.ONLY))) {
      return FALLS;
    }
    return Set.of(WhatIfResult.Reliance.NOT_AT_ALL).containsAll(ofSupportingMembers)
        ? UNCHANGED
        : WEAKENED;
  }

  @Override
  public String toString() {
    return Enums.option(this);
  }
}
