package dev.stemma.audit;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.stemma.decisions.Marks;
import dev.stemma.graph.Row;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.util.Enums;
import dev.stemma.util.SearchText;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot's findings in memory, in their order, with no more of each than it takes to choose
 * among them.
 */
record FindingIndex(List<Entry> entries, Set<String> keys) {
  /**
   * {@code text} is folded. {@code cause} is null if it has none in common with another of its
   * rule.
   */
  record Entry(
      int position,
      String key,
      String slot,
      String rule,
      Severity severity,
      @Nullable String subject,
      String text,
      @Nullable Ref cause) {}

  private record Cause(String rule, Ref record) {}

  /**
   * A finding's cause is its shared origin, or else whichever related record most findings of its
   * rule name.
   */
  static FindingIndex of(List<Row> rows) {
    Map<Cause, Long> named =
        rows.stream()
            .flatMap(FindingIndex::causesOf)
            .collect(groupingBy(cause -> cause, counting()));
    List<Entry> entries =
        rows.stream()
            .map(
                row ->
                    new Entry(
                        row.integer("position"),
                        row.string("key"),
                        Marks.slotOf(row.string("rule"), row.ref()),
                        row.string("rule").intern(),
                        Enums.parse(Severity.class, row.string("severity")),
                        row.stringOrNull("subject"),
                        SearchText.folded(
                            String.join(
                                " ",
                                row.string("message"),
                                row.string("rule"),
                                row.string("id"),
                                Objects.toString(row.stringOrNull("subject"), ""))),
                        causesOf(row)
                            .filter(cause -> named.getOrDefault(cause, 0L) > 1)
                            .max(Comparator.comparing(cause -> named.getOrDefault(cause, 0L)))
                            .map(Cause::record)
                            .orElse(null)))
            .toList();
    return new FindingIndex(entries, entries.stream().map(Entry::key).collect(toSet()));
  }

  private static Stream<Cause> causesOf(Row row) {
    List<String> kinds = row.strings("causeKinds");
    List<String> ids = row.strings("causeIds");
    return IntStream.range(0, ids.size())
        .mapToObj(i -> new Cause(row.string("rule"), new Ref(kinds.get(i), ids.get(i))));
  }
}
