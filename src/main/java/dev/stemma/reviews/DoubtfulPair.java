package dev.stemma.reviews;

import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Ref;
import dev.stemma.util.Sha256;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two papers that may be one, or be reports of one study. Only a user can say that they are.
 *
 * @param trial the registry id that both mention. Null if it is the papers that are alike
 */
public record DoubtfulPair(Ref one, Ref other, @Nullable String trial, String why) {
  /** Tells it from the others in a form. */
  public String key() {
    return Sha256.ofParts(List.of(one.typed(), other.typed())).substring(0, 16);
  }

  /** What it would be to accept the suggestion. */
  public SameOrigin.Decision suggested() {
    return trial == null ? SameOrigin.Decision.COPY : SameOrigin.Decision.SAME;
  }
}
