package dev.stemma.snapshots;

import static java.util.stream.Collectors.joining;

import dev.stemma.graph.Cypher;
import dev.stemma.model.Words;
import java.text.Normalizer;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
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
  private static final Pattern MARKS = Pattern.compile("\\p{M}");

  /** Ties, and the default, go by kind and id. */
  public enum Sort {
    ID,
    SUBJECT,
    OLDEST,
    NEWEST;

    public static Sort parse(String word) {
      return Words.option(Sort.class, "sort order", word);
    }

    @Override
    public String toString() {
      return Words.option(this);
    }
  }

  public static RecordFilter of(@Nullable String kind, @Nullable String subject) {
    return new RecordFilter(kind, subject, null, null, null, null, Sort.ID);
  }

  Cypher bind(Cypher query) {
    String bare =
        text == null
            ? null
            : MARKS
                .matcher(
                    Normalizer.normalize(
                        text.strip().toLowerCase(Locale.ROOT), Normalizer.Form.NFD))
                .replaceAll("");
    String pattern =
        bare == null
            ? ""
            : bare.codePoints()
                .mapToObj(
                    c ->
                        (c == 'σ' || c == 'ς' ? "[σς]" : Pattern.quote(Character.toString(c)))
                            + "\\p{M}*+")
                .collect(joining("", "(?s).*", ".*"));
    return query
        .with("kind", kind)
        .with("subject", subject)
        .with("text", bare)
        .with("pattern", pattern)
        .with("ascii", StringUtils.isAsciiPrintable(text))
        .with("from", inUtc(from))
        .with("until", inUtc(until))
        .with("finding", finding)
        .with("sort", sort.toString());
  }

  private static @Nullable OffsetDateTime inUtc(@Nullable Instant time) {
    return time == null ? null : time.atOffset(ZoneOffset.UTC);
  }
}
