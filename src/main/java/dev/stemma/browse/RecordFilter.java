package dev.stemma.browse;

import dev.stemma.util.TextUtils;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Which records to list, and in which order. An absent part lets all through.
 *
 * @param text looked for in ids and titles, whatever its case and accents
 * @param from the earliest time of recording, and {@code until} the first that is too late
 * @param finding a rule, a severity or {@code any}: records that hold such a finding
 */
public record RecordFilter(
    @Nullable String kind,
    @Nullable String subject,
    @Nullable String text,
    @Nullable Instant from,
    @Nullable Instant until,
    @Nullable String finding,
    Sort sort) {

  /** Ties, and the default, go by kind and id. */
  public enum Sort {
    ID,
    SUBJECT,
    OLDEST,
    NEWEST;

    public static Sort parse(String word) {
      return TextUtils.option(Sort.class, "sort order", word);
    }

    @Override
    public String toString() {
      return TextUtils.option(this);
    }
  }

  public static RecordFilter of(@Nullable String kind, @Nullable String subject) {
    return new RecordFilter(kind, subject, null, null, null, null, Sort.ID);
  }
}
