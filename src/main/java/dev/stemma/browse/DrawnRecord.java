package dev.stemma.browse;

import static java.util.stream.Collectors.toSet;

import dev.stemma.graph.Row;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.util.Enums;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a drawing shows of a record.
 *
 * @param name what pages call it
 * @param heading what its card leads with
 * @param date a year, a month or a day, in ISO form
 * @param findings those that it holds, the gravest first
 */
public record DrawnRecord(
    RecordSummary summary,
    Kind kind,
    String name,
    String heading,
    @Nullable String verdict,
    @Nullable String date,
    List<Found> findings) {
  /** Rules that are about a link even where a format makes them no error. */
  static final List<String> LINK_RULES = List.of(Finding.LEAK, "layer-invalid-derivation");

  /** A finding. Its record's links with the {@code blamed} records are at fault. */
  public record Found(String rule, Severity severity, Set<Ref> blamed) {
    static Found of(Row row) {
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

  public Ref ref() {
    return summary.ref();
  }
}
