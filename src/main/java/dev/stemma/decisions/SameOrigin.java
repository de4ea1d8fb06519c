package dev.stemma.decisions;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.model.Ref;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's decision that two records are one, or their withdrawal of it. */
public record SameOrigin(
    Ref one, Ref other, boolean withdrawn, String by, String reason, Instant at) {
  /**
   * What an entry of the trail comes to in one snapshot.
   *
   * @param standing whether the counts take it into account
   * @param lapsed why they do not, if it was never withdrawn or made again
   */
  public record Status(@JsonUnwrapped SameOrigin entry, boolean standing, @Nullable String lapsed) {
    public boolean canBeWithdrawn() {
      return standing || lapsed != null;
    }
  }

  public Stream<Ref> both() {
    return Stream.of(one, other);
  }
}
