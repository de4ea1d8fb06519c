package dev.stemma.ingest;

import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a user may choose about an import.
 *
 * @param name for the snapshot; by default that of its first file or folder
 * @param store the store to check it against and put it in
 * @param follows the name or id of its predecessor, whose store it then goes in
 * @param at the time that rules take as now; by default the time of import
 * @param strict whether a snapshot with errors, or with a file that could not be read, is turned
 *     away
 * @param ask whether any open question stops it, for a caller who will put that to a user
 * @param reading the options of the files' format, as the user wrote them
 */
public record ImportOptions(
    @Nullable String name,
    @Nullable StoreName store,
    @Nullable String follows,
    @Nullable Instant at,
    boolean strict,
    boolean ask,
    List<String> reading) {
  public static final ImportOptions DEFAULTS = new ImportOptions(null, null, null, null, false);

  public ImportOptions {
    Optional.ofNullable(name).ifPresent(Snapshot::checkedName);
  }

  public ImportOptions(
      @Nullable String name,
      @Nullable StoreName store,
      @Nullable String follows,
      @Nullable Instant at,
      boolean strict) {
    this(name, store, follows, at, strict, false, List.of());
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
          UserText.quote(text)
              + " is not a time. Write it as 2026-03-01T10:00:00Z, or a day as 2026-03-01.");
    }
  }
}
