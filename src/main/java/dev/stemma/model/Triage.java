package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;
import java.time.Instant;

/** What someone made of a finding. It changes neither the finding nor its snapshot's outcome. */
public record Triage(Status status, String by, String reason, Instant at) {
  /** Where a finding stands. */
  public enum Status {
    /** Not looked at, or to be looked at again. */
    OPEN,
    /** It is real, and should be put right. */
    CONFIRMED,
    /** It is real, and will be lived with. */
    ACCEPTED;

    public static Status parse(String word) {
      return TextUtils.constant(Status.class, "triage status", word);
    }

    @JsonValue
    @Override
    public String toString() {
      return TextUtils.of(this);
    }
  }
}
