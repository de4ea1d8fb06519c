package dev.stemma.reviews;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.model.Tags;
import dev.stemma.support.RecordAnalysis;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The overlap among the reviews of one outcome. {@code where} is the tag that chooses it. */
public record OutcomeOverlap(
    String outcome,
    String where,
    @JsonUnwrapped Overlap.Area area,
    @JsonUnwrapped OutcomeBasis basis) {
  /**
   * Each is an overlap of its own. A column with more values is a remark, and no list of outcomes.
   */
  public static final int MOST = 200;

  /** A column with more values than this is no way to choose. */
  private static final int MOST_VALUES = 20;

  /** Of the first {@link #MOST} outcomes by name, within all else that the scope asks. */
  public static List<OutcomeOverlap> allOf(RecordAnalysis record, OverlapScope scope) {
    List<String> tags = outcomesOf(record);
    boolean oneColumn = tags.stream().map(Tags::columnOf).distinct().count() == 1;
    return tags.stream()
        .limit(MOST)
        .map(
            tag -> {
              Overlap overlap = OverlapFinder.of(record, scope.having(tag));
              return new OutcomeOverlap(
                  oneColumn ? Tags.valueOf(tag) : tag, tag, overlap.area(), overlap.basis());
            })
        .filter(each -> each.area().members() > 0)
        .toList();
  }

  public static List<String> outcomesOf(RecordAnalysis record) {
    return usesOf(record).keySet().stream().filter(Tags::isOutcome).toList();
  }

  /**
   * What an overlap is worth narrowing to: each outcome, then the values of columns that sort
   * papers into a few sorts.
   */
  public static List<String> choicesOf(RecordAnalysis record) {
    SortedMap<String, Integer> uses = usesOf(record);
    return Stream.concat(
            outcomesOf(record).stream().limit(MOST),
            uses.keySet().stream()
                .filter(tag -> !Tags.isOutcome(tag) && !Tags.columnOf(tag).contains("author"))
                .collect(groupingBy(Tags::columnOf, TreeMap::new, toList()))
                .values()
                .stream()
                .filter(
                    tags ->
                        tags.size() <= MOST_VALUES
                            && tags.stream().anyMatch(tag -> uses.getOrDefault(tag, 0) > 1))
                .flatMap(List::stream))
        .toList();
  }

  private static SortedMap<String, Integer> usesOf(RecordAnalysis record) {
    SortedMap<String, Integer> uses = new TreeMap<>();
    record.byTag().forEach((tag, records) -> uses.put(tag, records.size()));
    OverlapSelection.tagsOfUses(record).forEach(tag -> uses.merge(tag, 1, Integer::sum));
    return uses;
  }

  public OutcomeOverlap renamed(UnaryOperator<String> names) {
    return new OutcomeOverlap(names.apply(outcome), names.apply(where), area, basis);
  }
}
