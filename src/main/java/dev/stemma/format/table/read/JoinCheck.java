package dev.stemma.format.table.read;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Grid;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Whether the names in the links are those of a list of items. If not, the links invent others. */
final class JoinCheck {
  private static final String KEY = "items-without-links";

  private final TableReading reading;
  private final Grid grid;
  private final Collection<Item> listed;
  private final Map<Integer, Set<Item>> targets;
  private final List<Item> ends;
  private final List<Item> unlisted;
  private final long unlinked;

  /** {@code targets} are what the table's own columns of links name. */
  JoinCheck(TableReading reading, Collection<Item> listed, Map<Integer, Set<Item>> targets) {
    this.reading = reading;
    this.listed = listed;
    this.targets = targets;
    grid = reading.grid();
    ends = reading.items().all().stream().filter(Item::isEnd).toList();
    unlisted = ends.stream().filter(end -> !end.isListed()).toList();
    unlinked = listed.stream().filter(item -> !item.isLinked()).count();
  }

  Optional<String> sentence() {
    return ends.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The links name %s, of which %s listed. Of the %s listed here, %s no link."
                .formatted(
                    English.count(ends.size(), "item"),
                    (ends.size() - unlisted.size() == 1
                        ? "1 is"
                        : English.number(ends.size() - unlisted.size()) + " are"),
                    English.number(listed.size()),
                    unlinked == 1 ? "1 has" : English.number(unlinked) + " have"));
  }

  /** {@code otherNames} are the columns by which the links might name its rows. */
  void ask(Questions questions, Map<Integer, ColumnValues> otherNames) {
    if (ends.isEmpty() || listed.isEmpty()) {
      return;
    }
    List<Control.Option> options = new ArrayList<>();
    List<String> causes = new ArrayList<>();
    otherNames.forEach(
        (column, values) ->
            values
                .naming(
                    name ->
                        reading
                            .items()
                            .find(name)
                            .filter(item -> item.isEnd() && !item.isListed())
                            .isPresent())
                .ifPresent(
                    name -> {
                      causes.add(
                          "The links have %s, which is in the column %s, and was read as another item."
                              .formatted(UserText.quote(name), grid.quoted(column)));
                      options.add(
                          questions.option(
                              "alias:" + column,
                              "Links may name a row by " + grid.title(column),
                              mapping -> mapping.with(ColumnRole.ALIAS, grid, column)));
                    }));
    Optional<String> few = fewJoin();
    List<Integer> firsts = positionsFrom();
    if (!firsts.isEmpty()
        && (few.isPresent() || unlisted.stream().anyMatch(end -> end.id().equals("0")))) {
      causes.add(
          "The links have only numbers, such as %s, which may be the positions of these rows."
              .formatted(UserText.quote(unlisted.get(0).id())));
      firsts.forEach(
          first ->
              options.add(
                  questions.option(
                      "positions:" + first,
                      "Links name the rows by position, from " + first,
                      mapping -> mapping.withMeanings(meanings -> meanings.withPositions(first)))));
    }
    if (few.isPresent() || !causes.isEmpty()) {
      options.add(questions.keep(KEY, "The names are right as they are"));
      questions.ask(
          KEY,
          Question.Weight.PLAUSIBLE,
          Noticed.at(grid.heading(reading.column(ColumnRole.ID))),
          few.orElse("some names in the links are not among these ids.")
              + " "
              + (causes.isEmpty()
                  ? "If the two are written differently, no trail leads through these items."
                  : String.join(" ", causes)),
          options.toArray(Control.Option[]::new));
    }
  }

  /** A sheet that describes only some of the items is usual, and so is one that lists more. */
  private Optional<String> fewJoin() {
    Set<Item> all =
        targets.values().stream().flatMap(Set::stream).collect(toCollection(LinkedHashSet::new));
    if (4 * all.stream().filter(Item::isListed).count() < all.size()) {
      return Optional.of(notListed(all, "its links"));
    }
    for (Map.Entry<Integer, Set<Item>> column : targets.entrySet()) {
      if (column.getValue().stream().noneMatch(Item::isListed)
          && !column.getValue().stream().map(Item::id).allMatch(Names::isAddress)) {
        return Optional.of(notListed(column.getValue(), grid.quoted(column.getKey())));
      }
    }
    boolean few =
        unlinked == listed.size()
            || (2 * unlinked > listed.size() && 2 * unlisted.size() > ends.size());
    return few && all.isEmpty() && !reading.items().hasPapers()
        ? Optional.of(
            "no link names %s of these %s, such as %s."
                .formatted(
                    unlinked == listed.size() ? "any" : English.number(unlinked),
                    English.count(listed.size(), "item"),
                    UserText.quote(
                        listed.stream()
                            .filter(item -> !item.isLinked())
                            .findFirst()
                            .orElseThrow()
                            .id())))
        : Optional.empty();
  }

  private static String notListed(Set<Item> named, String where) {
    List<Item> missing = named.stream().filter(item -> !item.isListed()).toList();
    long joined = (long) named.size() - missing.size();
    return "%s not among the ids, such as %s."
        .formatted(
            joined == 0
                ? "the names in " + where + " are"
                : "of the %s in %s, %s are"
                    .formatted(
                        English.count(named.size(), "name"), where, English.number(missing.size())),
            UserText.quote(missing.get(0).id()));
  }

  /** The numbers that the first row could have, if every name in the links is a row's position. */
  private List<Integer> positionsFrom() {
    IntSummaryStatistics numbers =
        ends.stream().mapToInt(end -> NumberUtils.toInt(end.id(), -1)).summaryStatistics();
    return Stream.of(0, 1)
        .filter(
            first ->
                !unlisted.isEmpty()
                    && reading.mapping().meanings().positions() == null
                    && numbers.getMin() >= first
                    && numbers.getMax() < first + listed.size())
        .toList();
  }
}
