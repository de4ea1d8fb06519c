package dev.stemma.audit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.English;
import dev.stemma.util.Sha256;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row of a check.
 *
 * @param contentHash that of the record's body
 * @param variant what else the finding's key takes in, where the same records can be at fault in
 *     several ways
 */
record CheckRow(
    String rule,
    Severity severity,
    Ref record,
    String contentHash,
    @Nullable SourceLocation place,
    List<Ref> related,
    String message,
    List<Ref> path,
    @Nullable String variant) {
  private static final int SENTENCES_SHOWN = 3;
  private static final Comparator<CheckRow> GRAVEST_FIRST =
      Comparator.comparing(CheckRow::severity).thenComparing(CheckRow::message);
  private static final Comparator<Finding> READING_ORDER =
      Comparator.comparing(Finding::severity)
          .thenComparing(Finding::rule)
          .thenComparing(Finding::record);

  /** One finding for each rule and record, in an order that owes nothing to the order of rows. */
  static List<Finding> merge(List<CheckRow> checkRows) {
    return checkRows.stream()
        .collect(groupingBy(checkRow -> Map.entry(checkRow.rule, checkRow.record)))
        .values()
        .stream()
        .map(rows -> finding(rows.stream().sorted(GRAVEST_FIRST).toList()))
        .sorted(READING_ORDER)
        .toList();
  }

  private static Finding finding(List<CheckRow> rows) {
    CheckRow first = rows.get(0);
    List<Ref> related =
        rows.stream().flatMap(row -> row.related.stream()).distinct().sorted().toList();
    List<String> parts =
        new ArrayList<>(
            List.of(first.rule, first.record.kind(), first.record.id(), first.contentHash));
    related.forEach(ref -> parts.addAll(List.of(ref.kind(), ref.id())));
    rows.stream()
        .flatMap(row -> Stream.ofNullable(row.variant))
        .distinct()
        .sorted()
        .forEach(parts::add);
    return new Finding(
        Sha256.ofParts(parts).substring(0, 32),
        first.rule,
        first.severity,
        first.record,
        related,
        related.size(),
        message(rows),
        first.path,
        first.path.size(),
        first.place,
        null,
        null);
  }

  private static String message(List<CheckRow> rows) {
    List<String> sentences = rows.stream().map(CheckRow::message).distinct().toList();
    String shown = sentences.stream().limit(SENTENCES_SHOWN).collect(joining(" "));
    int more = sentences.size() - SENTENCES_SHOWN;
    return more > 0
        ? shown + " And " + English.number(more) + " more like this: see the related records."
        : shown;
  }
}
