package dev.stemma.decisions;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.model.Ref;
import dev.stemma.util.Dates;
import dev.stemma.util.Problem;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * That a record is retracted, or an auditor's withdrawal of having said so.
 *
 * @param overrules if it denies what the files say, the {@link #fingerprint} of that
 * @param date of the retraction itself, if it is known
 * @param by null, as {@code at} is, if it is the snapshot's files that say so
 */
public record Retraction(
    Ref record,
    boolean withdrawn,
    @JsonIgnore @Nullable String overrules,
    @Nullable LocalDate date,
    String reason,
    @Nullable String by,
    @Nullable Instant at) {

  public static Retraction inFiles(Ref record, @Nullable LocalDate date, String reason) {
    return new Retraction(record, false, null, date, reason, null, null);
  }

  /** An overruling holds only while the files say what was overruled. */
  public String fingerprint() {
    return Sha256.ofParts(List.of(reason, Objects.toString(date, ""))).substring(0, 16);
  }

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public boolean overruled() {
    return overrules != null;
  }

  /** The same, of the record by another name. */
  public Retraction of(Ref renamed) {
    return new Retraction(renamed, withdrawn, overrules, date, reason, by, at);
  }

  public Retraction givingAsReason(String words) {
    return new Retraction(record, withdrawn, overrules, date, words, by, at);
  }

  /** Null for nothing. */
  public static @Nullable LocalDate parseDate(@Nullable String typed) {
    if (typed == null || typed.isBlank()) {
      return null;
    }
    try {
      return LocalDate.parse(typed.strip());
    } catch (DateTimeParseException e) {
      throw Problem.badRequest(
          UserText.quote(typed) + " is not a date. Write it as in 2024-03-31.");
    }
  }

  /** When it was, and who says so. */
  public String provenance() {
    return "("
        + (date == null ? "" : "Retracted on " + date + ". ")
        + (at == null
            ? "From the files."
            : (overruled() ? "Overruled by " : withdrawn ? "Withdrawn by " : "Recorded by ")
                + by
                + ", "
                + Dates.minute(at)
                + ".")
        + ")";
  }
}
