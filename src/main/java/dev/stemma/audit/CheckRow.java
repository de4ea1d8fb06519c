package dev.stemma.audit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Sha256;
import dev.stemma.util.TextUtils;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One row of a check.
 *
 * @param contentHash that of the record's body
 * @param keyedBy if there are any, the records that the finding's key hashes in place of the
 *     related ones. A rule that learns to see more can so keep the keys that baselines and triage
 *     hold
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
    List<Ref> keyedBy) {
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
    List<Ref> related = union(rows, CheckRow::related);
    List<Ref> keyedBy = union(rows, CheckRow::keyedBy);
    return new Finding(
        first.key(keyedBy.isEmpty() ? related : keyedBy),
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

  private static List<Ref> union(List<CheckRow> rows, Function<CheckRow, List<Ref>> part) {
    return rows.stream().map(part).flatMap(List::stream).distinct().sorted().toList();
  }

  private String key(List<Ref> allRelated) {
    List<String> parts = new ArrayList<>(List.of(rule, record.kind(), record.id(), contentHash));
    allRelated.forEach(ref -> parts.addAll(List.of(ref.kind(), ref.id())));
    return Sha256.ofParts(parts).substring(0, 32);
  }

  private static String message(List<CheckRow> rows) {
    List<String> sentences = rows.stream().map(CheckRow::message).distinct().toList();
    String shown = sentences.stream().limit(SENTENCES_SHOWN).collect(joining(" "));
    int more = sentences.size() - SENTENCES_SHOWN;
    return more > 0
        ? shown + " And " + TextUtils.number(more) + " more like this: see the related records."
        : shown;
  }
}
