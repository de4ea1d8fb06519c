package dev.stemma.decisions;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.model.StoreName;
import dev.stemma.util.TextUtils;
import org.jspecify.annotations.Nullable;

/**
 * What people have added to a snapshot.
 *
 * @param keptBy the store that would keep it if the snapshot were deleted
 */
public record Work(int marks, int decisions, @Nullable StoreName keptBy) {
  /** What to know before deleting the snapshot. */
  @JsonProperty
  public String sentence() {
    if (marks + decisions == 0) {
      return "No mark or decision has been made on it.";
    }
    String both = TextUtils.count(marks, "mark") + " and " + TextUtils.count(decisions, "decision");
    return keptBy == null
        ? "Deleting it also deletes " + both + ". A store would keep them."
        : "Its " + both + " stay in the store " + keptBy + ".";
  }
}
