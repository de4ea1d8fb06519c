package dev.stemma.audit;

import dev.stemma.testing.Draft;
import java.util.List;
import java.util.stream.Stream;

/**
 * Records that break one rule, and the nearest records that do not.
 *
 * @param holders the ids of the records that hold its findings
 */
record RuleCase(String rule, List<String> holders, List<Draft> failing, List<Draft> clean) {
  /** {@code common} is in both snapshots; {@code failing} and {@code clean} in one each. */
  static RuleCase of(String rule, Draft failing, Draft clean, Draft... common) {
    return new RuleCase(rule, List.of(failing.id()), plus(failing, common), plus(clean, common));
  }

  RuleCase heldBy(String... ids) {
    return new RuleCase(rule, List.of(ids), failing, clean);
  }

  private static List<Draft> plus(Draft first, Draft... rest) {
    return Stream.concat(Stream.of(first), Stream.of(rest)).toList();
  }

  @Override
  public String toString() {
    return rule + " on " + holders;
  }
}
