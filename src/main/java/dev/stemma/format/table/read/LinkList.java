package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Mark;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.mapping.TextList;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.model.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads a table that has a row for each link. */
final class LinkList implements RowReader {
  private static final RowTally.Outcome ONE_END = new RowTally.Outcome("with only one end");
  private static final RowTally.Outcome NO_LINK = new RowTally.Outcome("marked as no link");

  private static final RowTally.Outcome UNEXPLAINED =
      new RowTally.Outcome("with a word that has no meaning yet");

  private final TableReading reading;
  private final Grid grid;
  private final RelationWords words;
  private final LinkMarks otherMarks;
  private final MarkCells marks;
  private final @Nullable Inclusions inclusions;
  private final int from;
  private final int to;
  private final int verb;
  private final int mark;
  private final List<Integer> targets;
  private final List<Integer> behind;
  private final Set<String> skipped;
  private final Noticed oneEnded = new Noticed();
  private final Noticed nested = new Noticed();
  private final Noticed compound = new Noticed();
  private final Noticed totals = new Noticed();
  private final MayBeReviews mayBeReviews = new MayBeReviews();
  private List<String> above = List.of();

  LinkList(TableReading reading) {
    this.reading = reading;
    grid = reading.grid();
    TableMapping mapping = reading.mapping();
    words = new RelationWords(reading.table());
    otherMarks = new LinkMarks(reading);
    marks = new MarkCells(mapping, grid);
    inclusions = mapping.has(Flag.OVERVIEW) ? new Inclusions(reading) : null;
    from = reading.column(ColumnRole.FROM);
    to = reading.column(ColumnRole.TO);
    verb = reading.column(ColumnRole.RELATION);
    mark = reading.column(ColumnRole.MARK);
    targets =
        Stream.concat(
                Stream.of(to), mapping.uses(ColumnRole.ALSO).map(use -> use.column().in(grid)))
            .toList();
    behind = mapping.uses(ColumnRole.BEHIND).map(use -> use.column().in(grid)).toList();
    skipped = Set.copyOf(mapping.listed(TextList.SKIP));
  }

  @Override
  public RowTally.Outcome read(Row row) {
    if (skipped.contains(row.cell(from))) {
      return RowTally.Outcome.LEFT_OUT;
    }
    if (row.lists().containsKey(from)
        && grid.listAround(from) >= 0
        && grid.listAround(from) == grid.listAround(to)) {
      nested.add(grid.cell(row, from));
      return RowTally.Outcome.LEFT_OUT;
    }
    if (row.lists().containsKey(from)
        && row.lists().containsKey(to)
        && !reading.mapping().has(Flag.COMPOUND)) {
      compound.add(grid.cell(row, from));
    }
    otherMarks.watch(row);
    if (Strings.CI.equalsAny(row.cell(from), "total", "grand total", "sum")) {
      totals.add(grid.cell(row, from));
    }
    List<String> named = reading.names().all(row, from);
    above = named.isEmpty() && reading.mapping().has(Flag.FILL) ? above : named;
    List<Item> starts =
        above.stream()
            .map(
                name ->
                    inclusions == null
                        ? reading.end(name, row, from)
                        : inclusions.review(name, row, from))
            .toList();
    List<Item> ends = new ArrayList<>(1);
    for (int column : targets) {
      reading
          .names()
          .all(row, column)
          .forEach(
              name ->
                  ends.add(
                      inclusions == null
                          ? reading.end(name, row, column)
                          : inclusions.study(name, row, column)));
    }
    if (starts.isEmpty() || ends.isEmpty()) {
      oneEnded.add(grid.cell(row, starts.isEmpty() ? from : to));
      return ONE_END;
    }
    Mark marked =
        mark < 0 || NumberUtils.toDouble(row.value(mark)) != 0
            ? Mark.INCLUDED
            : marks.in(row, mark);
    if (marked != Mark.INCLUDED) {
      if (marked == Mark.TOO_LATE && inclusions != null) {
        starts.forEach(review -> review.asReview().addAll(ends));
      }
      return NO_LINK;
    }
    RelationWords.Word word =
        words.of(
            reading.names().text(row.cell(verb)), grid.cell(row, verb), starts.get(0), ends.get(0));
    Relation relation = word.meaning();
    if (relation == null) {
      return words.isExplained(word) ? RowTally.Outcome.LEFT_OUT : UNEXPLAINED;
    }
    mayBeReviews.watch(starts, ends);
    boolean isNew = link(starts, word, relation, ends, row);
    return RowTally.Outcome.of(linkBehind(ends, row) || isNew);
  }

  private boolean link(
      List<Item> starts, RelationWords.Word word, Relation relation, List<Item> ends, Row row) {
    Map<String, String> details = reading.remarksOnLink(row);
    if (word.isLost()) {
      details.put("relation", row.cell(verb));
    }
    boolean isNew = false;
    for (Item start : starts) {
      for (Item end : ends) {
        isNew |= reading.link(word.text(), start, relation, end, details);
        reading.noteRetraction(row, relation.reversed() ? start : end);
        if (inclusions != null) {
          inclusions.included(start, end);
        }
      }
    }
    return isNew;
  }

  private boolean linkBehind(List<Item> ends, Row row) {
    boolean isNew = false;
    for (int column : behind) {
      for (String name : reading.names().all(row, column)) {
        Item source = reading.end(name, row, column);
        for (Item end : ends) {
          // Such a column often repeats the name of what is its own source.
          isNew |=
              !end.equals(source)
                  && reading.link(grid.quoted(column), end, Relation.USUAL, source, Map.of());
        }
      }
    }
    return isNew;
  }

  @Override
  public void ask(Questions questions) {
    questions.ask(
        "nested",
        Question.Weight.NO_READING,
        nested,
        "this entry holds a whole list of links. Name that list with `at` in a mapping.",
        List.of());
    questions.ask(
        "compound",
        Question.Weight.PROBABLY_WRONG,
        compound,
        "both ends have several values, as in "
            + compound.quoted()
            + ". They may be the parts of one name.",
        questions.set(Flag.COMPOUND, "Together they are one name"),
        questions.keep("compound", "Each is a name"));
    otherMarks.ask(questions);
    marks.ask(questions);
    questions.ask(
        "totals",
        Question.Weight.PLAUSIBLE,
        totals,
        totals.quoted() + " may be a total, and no item.",
        questions.list(TextList.SKIP, totals, "Leave it out"),
        questions.keep("totals", "It is an item"));
    words.ask(questions);
    askAboutEnds(questions);
    if (inclusions != null) {
      inclusions.ask(questions);
    } else if (verb < 0) {
      mayBeReviews.ask(questions, grid.heading(from));
    }
  }

  private void askAboutEnds(Questions questions) {
    if (oneEnded.isEmpty()) {
      return;
    }
    String cell = oneEnded.values().iterator().next();
    String lack =
        cell.isEmpty()
            ? "is empty"
            : "has %s, which is %s"
                .formatted(
                    oneEnded.quoted(),
                    NameCells.isError(cell) ? "the error of a formula" : "no name");
    String message =
        "%s %s, and a link needs both its ends.".formatted(grid.quoted(oneEnded.column()), lack);
    Control.Option noLink =
        questions.keep("one-ended-rows", "Such a row names an item, and no link");
    if (oneEnded.column() == from
        && !NameCells.isError(cell)
        && !reading.mapping().has(Flag.FILL)
        && !reading.mapping().isConfirmed("one-ended-rows")) {
      questions.ask(
          "empty-from",
          Question.Weight.NO_READING,
          oneEnded,
          message,
          questions.set(Flag.FILL, "It is the same as in the row above"),
          noLink);
    } else {
      questions.ask("one-ended-rows", Question.Weight.NO_READING, oneEnded, message, noLink);
    }
  }

  @Override
  public String readAs() {
    return (inclusions == null
            ? "a list of links, from %s to %s"
            : "a list of reviews (%s) and their studies (%s)")
        .formatted(grid.quoted(from), grid.quoted(to));
  }

  @Override
  public Optional<Control> meaningOf(String word) {
    return inclusions == null ? words.controlOf(word) : Optional.empty();
  }
}
