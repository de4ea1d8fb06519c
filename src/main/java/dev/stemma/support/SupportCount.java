package dev.stemma.support;

/**
 * How many members there are, and how many separate lines they can be at most.
 *
 * @param atMostWithDecisions the bound once the user's same-origin decisions are applied
 * @param exact false if a search ended at its budget, so that a lower bound may hold too
 */
public record SupportCount(int members, int atMost, int atMostWithDecisions, boolean exact) {
  /**
   * Two searches that were cut short may cross, but taking records as one never makes more lines.
   */
  public SupportCount {
    atMostWithDecisions = Math.min(atMost, atMostWithDecisions);
  }

  public boolean shares() {
    return atMostWithDecisions < members;
  }
}
