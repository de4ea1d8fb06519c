package dev.stemma.browse;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.all.Formats;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Enums;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a drawing shows of a record.
 *
 * @param name what pages call it
 * @param date a year, a month or a day, in ISO form
 * @param findings those that it holds, the gravest first
 */
public record DrawnRecord(
    RecordSummary summary, Kind kind, String name, @Nullable String date, List<Found> findings) {
  /** Rules that are about a link even where a format makes them no error. */
  static final List<String> LINK_RULES = List.of("cross-subject-link", "layer-invalid-derivation");

  /** A finding. Its record's links with the {@code blamed} records are at fault. */
  public record Found(String rule, Severity severity, Set<Ref> blamed) {
    private static Found of(Row row) {
      List<String> kinds = row.strings("kinds");
      List<String> ids = row.strings("ids");
      return new Found(
          row.string("rule"),
          Enums.parse(Severity.class, row.string("severity")),
          IntStream.range(0, ids.size())
              .mapToObj(i -> new Ref(kinds.get(i), ids.get(i)))
              .collect(toSet()));
    }
  }

  static DrawnRecord of(Snapshot snapshot, Row row) {
    Row record = row.row("record");
    Kind kind = Formats.of(snapshot.family()).kind(record.string("kind"));
    return new DrawnRecord(
        record.summary(),
        kind,
        record.string(kind.has(Kind.Trait.CAPTIONED) && record.has("caption") ? "caption" : "id"),
        record.has("recordedAt")
            ? LocalDate.ofInstant(record.instant("recordedAt"), ZoneOffset.UTC).toString()
            : record.stringOrNull("date"),
        row.rows("findings").stream().map(Found::of).toList());
  }

  public Ref ref() {
    return summary.ref();
  }
}
