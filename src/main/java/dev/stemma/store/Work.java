package dev.stemma.store;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.model.StoreName;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What people have recorded on a snapshot, or in a store.
 *
 * @param keptBy the store that would keep it if the snapshot were deleted
 */
public record Work(int marks, int decisions, @Nullable StoreName keptBy) {
  /** How many entries deleting would lose. */
  @JsonIgnore
  public int atStake() {
    return keptBy == null ? marks + decisions : 0;
  }

  /** What to know before deleting. */
  @JsonProperty
  public String sentence() {
    if (marks + decisions == 0) {
      return "No mark or decision has been made on it.";
    }
    String both = English.count(marks, "mark") + " and " + English.count(decisions, "decision");
    return keptBy == null
        ? "Deleting it also deletes " + both + "."
        : "Its " + both + " stay in the store " + keptBy + ".";
  }

  /** Fails if more would be lost than the user has agreed to. {@code how} says how to agree. */
  public void requireConsent(int agreed, String how) {
    if (atStake() > agreed) {
      throw Problem.badRequest(sentence() + " Nothing was deleted. " + how);
    }
  }
}
