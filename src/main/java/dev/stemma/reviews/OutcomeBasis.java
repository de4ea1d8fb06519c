package dev.stemma.reviews;

import dev.stemma.util.English;

/**
 * What is not known of the inclusions, when an overlap is narrowed to an outcome.
 *
 * @param assumesOutcome whether some count only because their paper has the outcome
 * @param withoutOutcome how many have no outcome at all, and so count for none
 */
public record OutcomeBasis(boolean assumesOutcome, long withoutOutcome) {
  public static final OutcomeBasis KNOWN = new OutcomeBasis(false, 0);

  public OutcomeBasis and(OutcomeBasis other) {
    return new OutcomeBasis(
        assumesOutcome || other.assumesOutcome, Math.max(withoutOutcome, other.withoutOutcome));
  }

  /** Empty if all is known. */
  public String inWords() {
    return ((assumesOutcome
                ? "Where only a study’s outcomes are known, every review that includes the study is"
                    + " assumed to use it for them."
                : "")
            + (withoutOutcome == 0
                ? ""
                : " No outcome is known for %s, which may belong here."
                    .formatted(English.count(withoutOutcome, "inclusion"))))
        .strip();
  }
}
