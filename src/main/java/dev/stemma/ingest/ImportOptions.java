package dev.stemma.ingest;

import dev.stemma.model.StoreName;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * What a user may choose about an import.
 *
 * @param name for the snapshot; by default that of its first file or folder
 * @param store the store to check it against and put it in
 * @param follows the name or id of its predecessor, whose store it then goes in
 * @param at the time that rules take as now; by default the time of import
 * @param strict whether a snapshot with errors is turned away
 */
public record ImportOptions(
    @Nullable String name,
    @Nullable StoreName store,
    @Nullable String follows,
    @Nullable Instant at,
    boolean strict) {
  public static final ImportOptions DEFAULTS = new ImportOptions(null, null, null, null, false);

  private static final int NAME_LIMIT = 200;

  public ImportOptions {
    if (name != null && (name.isBlank() || name.length() > NAME_LIMIT)) {
      throw Problem.badRequest("A snapshot's name must have 1 to " + NAME_LIMIT + " characters.");
    }
  }

  /** Reads an audit time as users type it: an instant, or a day, which begins at midnight UTC. */
  public static Instant parseTime(String text) {
    try {
      OffsetDateTime time =
          text.contains("T")
              ? OffsetDateTime.parse(text)
              : LocalDate.parse(text).atStartOfDay().atOffset(ZoneOffset.UTC);
      return time.withOffsetSameInstant(ZoneOffset.UTC).toInstant();
    } catch (DateTimeException e) {
      throw Problem.badRequest(
          TextUtils.quote(text)
              + " is not a time. Write it as 2026-03-01T10:00:00Z, or a day as 2026-03-01.");
    }
  }
}
