package dev.stemma.model;

import dev.stemma.util.Enums;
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

    /** For a reader who has never marked anything. */
    public String inPlainWords() {
      return switch (this) {
        case OPEN -> "not yet reviewed";
        case CONFIRMED -> "to be put right";
        case ACCEPTED -> "reviewed and accepted";
      };
    }

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }
}
