package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.Row;
import java.util.List;
import java.util.Map;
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
  private final Cells oneEnded = new Cells();

  LinkList(TableReading reading) {
    this.reading = reading;
    words = new RelationWords(reading.mapping());
    remarks = new LinkRemarks(reading);
    inclusions = reading.mapping().flag("overview") ? new Inclusions(reading) : null;
    from = reading.column("from");
    to = reading.column("to");
    verb = reading.column("relation");
    mark = reading.column("mark");
  }

  @Override
  public RowTally.Outcome read(Row row) {
    remarks.watch(row);
    List<Item> starts =
        reading.names().all(row, from).stream()
            .map(
                name ->
                    inclusions == null
                        ? reading.item(name, row, from)
                        : inclusions.review(name, row, from))
            .toList();
    List<Item> ends =
        reading.names().all(row, to).stream()
            .map(
                name ->
                    inclusions == null
                        ? reading.item(name, row, to)
                        : inclusions.study(name, row, to))
            .toList();
    if (starts.isEmpty() || ends.isEmpty()) {
      oneEnded.add(row, starts.isEmpty() ? from : to);
      return ONE_END;
    }
    MatrixCell marked =
        mark < 0 ? MatrixCell.INCLUDED : MatrixCell.of(row.value(mark)).orElse(MatrixCell.INCLUDED);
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
          Cells.at(grid.header(), from),
          "`source` was read as `from` and `target` as `to`: each source rests on its target. If"
              + " your tool points the other way, turn the links round.",
          "That is the right way round");
    }
    remarks.ask();
    words.ask(questions);
    if (!oneEnded.isEmpty()) {
      questions.confirm(
          "one-ended-rows",
          Question.Weight.NO_READING,
          oneEnded,
          "%s is empty or NA, and a link needs both its ends."
              .formatted(grid.quoted(oneEnded.column())),
          "Such a row names an item, and no link");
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
