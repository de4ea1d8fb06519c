package dev.stemma.format.table.read;

import static java.util.stream.Collectors.joining;

import dev.stemma.format.table.bibliography.Paper;
import dev.stemma.format.table.bibliography.Reference;
import dev.stemma.model.Tags;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a table says of an item, besides its links.
 *
 * @param searched the date of a review's last search
 */
record Description(
    String label,
    String subject,
    @Nullable PartialDate date,
    @Nullable PartialDate searched,
    SortedMap<String, String> columns) {
  static final Description NONE = new Description("", "", null, null, Collections.emptySortedMap());

  /** With a paper's title and date, where it gives none. */
  Description of(@Nullable Paper paper) {
    return paper == null
        ? this
        : new Description(
            StringUtils.defaultIfEmpty(label, paper.first(Reference::title)),
            subject,
            date != null
                ? date
                : PartialDate.parse(paper.first(Reference::date), true)
                    .or(() -> PartialDate.parse(paper.first(copy -> copy.paper().year()), true))
                    .orElse(null),
            searched,
            columns);
  }

  /**
   * With the remarks of another row, as where a paper has one for each outcome. Empty if the two
   * are at odds.
   */
  Optional<Description> with(Description other) {
    if (!withColumns(other.columns).equals(other)) {
      return Optional.empty();
    }
    SortedMap<String, String> all = new TreeMap<>(columns);
    other.columns.forEach(
        (header, value) ->
            all.merge(
                header,
                value,
                (one, more) ->
                    one.equals(more)
                        ? one
                        : Stream.of(one, more)
                            .flatMap(
                                each -> Stream.of(StringUtils.splitByWholeSeparator(each, "; ")))
                            .distinct()
                            .sorted()
                            .collect(joining("; "))));
    return Optional.of(withColumns(all));
  }

  private Description withColumns(SortedMap<String, String> others) {
    return new Description(label, subject, date, searched, others);
  }

  List<String> tags() {
    return columns.entrySet().stream()
        .filter(column -> !column.getKey().equals("url"))
        .flatMap(column -> Tags.in(column.getKey(), column.getValue()))
        .distinct()
        .toList();
  }
}
