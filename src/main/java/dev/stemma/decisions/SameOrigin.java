package dev.stemma.decisions;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.model.Ref;
import dev.stemma.util.TextUtils;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's decision on whether two records are one, or their withdrawal of it. */
public record SameOrigin(
    Ref one, Ref other, Decision decision, String by, String reason, Instant at) {
  /** What was decided. */
  public enum Decision {
    /** One origin, as two papers on one study are. */
    SAME("one origin"),
    /** One origin, and also one paper where papers are counted. */
    COPY("one paper"),
    /** It changes no count. The two are no longer suggested. */
    DIFFERENT("different"),
    WITHDRAWN("withdrawn");

    private final String label;

    Decision(String label) {
      this.label = label;
    }

    public static Decision parse(String word) {
      return TextUtils.option(Decision.class, "decision", word);
    }

    public String label() {
      return label;
    }

    public boolean joins() {
      return this == SAME || this == COPY;
    }

    @JsonValue
    @Override
    public String toString() {
      return TextUtils.option(this);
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
    public String label() {
      return lapsed == null ? entry.decision().label() : "lapsed";
    }
  }

  @JsonProperty
  public boolean withdrawn() {
    return decision == Decision.WITHDRAWN;
  }

  public Stream<Ref> both() {
    return Stream.of(one, other);
  }
}
