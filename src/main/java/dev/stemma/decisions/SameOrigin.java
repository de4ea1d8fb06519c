package dev.stemma.decisions;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.model.Ref;
import dev.stemma.util.Enums;
import java.time.Instant;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's decision on whether two records are one, or their withdrawal of it. */
public record SameOrigin(
    Ref one, Ref other, Decision decision, String by, String reason, Instant at) {
  /** What was decided. */
  public enum Decision {
    /** Reports of one study or event. A retraction of one is not of the other. */
    SAME("one origin"),
    /** Copies of one document. A retraction of one is of both. */
    COPY("one document"),
    /** It changes no count. The two are no longer suggested. */
    DIFFERENT("different"),
    WITHDRAWN("withdrawn");

    private final String label;

    Decision(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }

    public boolean joins() {
      return this == SAME || this == COPY;
    }

    @Override
    public String toString() {
      return Enums.option(this);
    }
  }

  /**
   * What an entry of the trail comes to in one snapshot.
   *
   * @param standing whether the counts take it into account
   * @param lapsed why they do not, if it was never withdrawn or made again
   */
  public record Status(
      @JsonUnwrapped SameOrigin entry,
      boolean standing,
      @Nullable String lapsed,
      @JsonIgnore boolean canBeWithdrawn) {
    /** With other names for its records, and other words for its reason. */
    public Status reworded(UnaryOperator<Ref> names, String reason) {
      return new Status(
          new SameOrigin(
              names.apply(entry.one()),
              names.apply(entry.other()),
              entry.decision(),
              entry.by(),
              reason,
              entry.at()),
          standing,
          lapsed,
          canBeWithdrawn);
    }

    public String label() {
      return lapsed == null ? entry.decision().label() : "lapsed";
    }
  }

  public Stream<Ref> both() {
    return Stream.of(one, other);
  }
}
