package dev.stemma.reviews;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.model.Ref;
import org.jspecify.annotations.Nullable;

/**
 * Two papers that may be one, or be reports of one study. Only a user can say that they are.
 *
 * @param trial the registry id that both mention. Null if it is their titles that are alike
 */
public record DoubtfulPair(Ref one, Ref other, @Nullable String trial) {
  @JsonProperty
  public String why() {
    return trial == null
        ? "Their titles are nearly the same, and so are their years and first authors, where given."
        : "Both mention the trial " + trial + ".";
  }
}
