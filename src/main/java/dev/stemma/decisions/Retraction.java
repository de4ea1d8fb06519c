package dev.stemma.decisions;

import dev.stemma.model.Ref;
import dev.stemma.util.Dates;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/**
 * That a record is retracted, or an auditor's withdrawal of having said so.
 *
 * @param date of the retraction itself, if it is known
 * @param by null, as {@code at} is, if it is the snapshot's files that say so
 */
public record Retraction(
    Ref record,
    boolean withdrawn,
    @Nullable LocalDate date,
    String reason,
    @Nullable String by,
    @Nullable Instant at) {

  public static Retraction inFiles(Ref record, String reason) {
    return new Retraction(record, false, null, reason, null, null);
  }

  /** The same, of the record by another name. */
  public Retraction of(Ref renamed) {
    return new Retraction(renamed, withdrawn, date, reason, by, at);
  }

  public Retraction givingAsReason(String words) {
    return new Retraction(record, withdrawn, date, words, by, at);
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
            : (withdrawn ? "Withdrawn by " : "Recorded by ") + by + ", " + Dates.minute(at) + ".")
        + ")";
  }
}
