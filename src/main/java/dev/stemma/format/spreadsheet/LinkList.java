package dev.stemma.format.spreadsheet;

import dev.stemma.format.mapping.Setting;
import dev.stemma.format.spreadsheet.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads a table that has a row for each link. */
final class LinkList implements TableReading.RowReader {
  private static final RowTally.Outcome ONE_END = new RowTally.Outcome("with only one end");
  private static final RowTally.Outcome NO_LINK = new RowTally.Outcome("marked as no link");

  private final TableReading reading;
  private final RelationWords words;
  private final LinkRemarks remarks;
  private final @Nullable Inclusions inclusions;
  private final int from;
  private final int to;
  private final int verb;
  private final int mark;
  private final NoticedCells oneEnded = new NoticedCells();
  private final NoticedCells nested = new NoticedCells();
  private final List<Integer> targets;
  private final MarkCells marks;
  private final Set<String> skipped;
  private final NoticedCells totals = new NoticedCells();
  private List<String> above = List.of();

  LinkList(TableReading reading) {
    this.reading = reading;
    words = new RelationWords(reading.mapping());
    remarks = new LinkRemarks(reading);
    inclusions = reading.mapping().flag("overview") ? new Inclusions(reading) : null;
    from = reading.column("from");
    to = reading.column("to");
    verb = reading.column("relation");
    mark = reading.column("mark");
    targets =
        Stream.concat(
                Stream.of(to),
                reading.mapping().get("also").valueStream().map(reading.grid()::column))
            .toList();
    marks = new MarkCells(reading.mapping());
    skipped = Set.copyOf(reading.mapping().texts("skip"));
  }

  @Override
  public RowTally.Outcome read(Row row) {
    if (skipped.contains(row.cell(from))) {
      return RowTally.Outcome.LEFT_OUT;
    }
    if (row.lists().containsKey(from)
        && reading.grid().listAround(from) >= 0
        && reading.grid().listAround(from) == reading.grid().listAround(to)) {
      nested.add(row, from);
      return RowTally.Outcome.LEFT_OUT;
    }
    remarks.watch(row);
    if (Strings.CI.equalsAny(row.cell(from), "total", "grand total", "sum")) {
      totals.add(row, from);
    }
    List<String> named = reading.names().all(row, from);
    above = named.isEmpty() && reading.mapping().flag("fill") ? above : named;
    List<Item> starts =
        above.stream()
            .map(
                name ->
                    inclusions == null
                        ? reading.item(name, row, from)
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
                          ? reading.item(name, row, column)
                          : inclusions.study(name, row, column)));
    }
    if (starts.isEmpty() || ends.isEmpty()) {
      oneEnded.add(row, starts.isEmpty() ? from : to);
      return ONE_END;
    }
    MatrixCell marked =
        mark < 0 || NumberUtils.toDouble(row.value(mark)) != 0
            ? MatrixCell.INCLUDED
            : marks.in(row, mark);
    if (marked != MatrixCell.INCLUDED) {
      if (marked == MatrixCell.TOO_LATE && inclusions != null) {
        starts.forEach(review -> review.asReview().addAll(ends));
      }
      return NO_LINK;
    }
    String word = reading.names().text(row.cell(verb));
    return words
        .of(row, verb, word)
        .map(relation -> link(starts, relation, ends, row, word))
        .orElse(RowTally.Outcome.LEFT_OUT);
  }

  private RowTally.Outcome link(
      List<Item> starts, Relation relation, List<Item> ends, Row row, String word) {
    Map<String, String> details = reading.remarks(row);
    if (words.isLost(word, relation)) {
      details.put("relation", word);
    }
    boolean isNew = false;
    for (Item start : starts) {
      for (Item end : ends) {
        isNew |= reading.link(start, relation, end, details);
        reading.noteRetraction(row, relation.reversed() ? start : end);
        if (inclusions != null) {
          inclusions.included(start, end);
        }
      }
    }
    return RowTally.Outcome.of(isNew);
  }

  @Override
  public String finish() {
    Grid grid = reading.grid();
    Questions questions = reading.questions();
    if (LinkListGuess.bareWord(grid, from).equals("source") && !reading.isDecided()) {
      questions.confirm(
          "direction",
          Question.Weight.PLAUSIBLE,
          NoticedCells.at(grid.header(), from),
          "`source` was read as `from` and `target` as `to`: each source rests on its target. If"
              + " your tool points the other way, turn the links round.",
          "That is the right way round");
    }
    questions.ask(
        "nested",
        Question.Weight.NO_READING,
        nested,
        "this entry holds a whole list of links. Name that list with `at` in a mapping.",
        List.of());
    remarks.ask();
    marks.ask(questions);
    questions.ask(
        "totals",
        Question.Weight.PLAUSIBLE,
        totals,
        totals.quoted() + " may be a total, and no item.",
        questions.list("skip", totals, "Leave it out"),
        questions.keep("totals", "It is an item"));
    words.ask(questions);
    if (!oneEnded.isEmpty()) {
      Setting.Choice noLink =
          questions.keep("one-ended-rows", "Such a row names an item, and no link");
      List<Setting.Choice> choices =
          oneEnded.column() == from && !reading.mapping().flag("fill")
              ? List.of(questions.set("fill", true, "It is the same as in the row above"), noLink)
              : List.of(noLink);
      if (!reading.mapping().isConfirmed("one-ended-rows")) {
        questions.ask(
            reading.mapping().flag("fill") ? "one-ended-filled" : "one-ended-rows",
            Question.Weight.NO_READING,
            oneEnded,
            "%s is empty or NA, and a link needs both its ends."
                .formatted(grid.quoted(oneEnded.column())),
            choices.toArray(Setting.Choice[]::new));
      }
    }
    if (inclusions != null) {
      inclusions.ask();
    }
    return (inclusions == null
            ? "a list of links, from %s to %s"
            : "a list of reviews (%s) and their studies (%s)")
        .formatted(grid.quoted(from), grid.quoted(to));
  }
}
