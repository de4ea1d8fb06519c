package dev.stemma.origins;

import dev.stemma.model.Ref;
import java.time.Instant;
import java.util.stream.Stream;

/** A user's decision that two origins are one, or their withdrawal of it. */
public record SameOrigin(
    Ref one, Ref other, boolean withdrawn, String by, String reason, Instant at) {
  public Stream<Ref> both() {
    return Stream.of(one, other);
  }
}
