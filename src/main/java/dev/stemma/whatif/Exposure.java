package dev.stemma.whatif;

import dev.stemma.model.RecordSummary;
import dev.stemma.support.Noun;
import dev.stemma.util.English;

/**
 * How many standing conclusions would fall, and be weakened, if one record, source, actor or system
 * were wrong. That says nothing of whether it is.
 *
 * @param exact false if the search ended at its budget. At least {@code falls} then fall, and at
 *     least {@code falls + weakened} are touched
 * @param source whether it is an origin, or a record that rests on no one other alone. False for an
 *     actor, a system and an activity
 * @param name the record in its own words
 * @param byClaim the same, with each claim in place of its evaluations. The ranking goes by this
 */
public record Exposure(
    RecordSummary record,
    int falls,
    int weakened,
    boolean exact,
    boolean source,
    String name,
    Loss byClaim) {
  /** How many would lose all their support, and how many some. */
  public record Loss(int falls, int weakened, boolean exact) {
    public String inWords(Noun noun) {
      String some =
          "%s would lose some"
              .formatted(falls == 0 ? noun.counted(weakened) : English.number(weakened));
      if (!exact) {
        return "At least %s would lose all recorded support.".formatted(noun.counted(falls));
      }
      return falls == 0
          ? some + " support."
          : "%s would lose all recorded support%s."
              .formatted(noun.counted(falls), weakened == 0 ? "" : ", and " + some);
    }
  }
}
