package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.JsonTable;
import dev.stemma.format.spreadsheet.table.Row;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Notices columns of a link list that have no role, and yet would change what its rows mean. */
final class LinkRemarks {
  private static final Pattern RELATION_HEADER =
      Pattern.compile(
          "((link|edge|relation|relationship)"
              + " ?)?(type|kind)|rel|relations?(hips?)?|predicate|verb|bearing|stance|interaction");
  private static final Pattern MARK_HEADER =
      Pattern.compile(
          "weight|value|count|freq(uency)?|strength|included?|inclusion|present|cited|cites|linked");

  private final TableReading reading;
  private final int[] columns;
  private final int[] markColumns;
  private final boolean hasRelations;
  private final Cells relations = new Cells();
  private final Cells zeros = new Cells();
  private final Cells undirected = new Cells();

  LinkRemarks(TableReading reading) {
    this.reading = reading;
    columns = reading.roles().undecided();
    markColumns =
        IntStream.of(columns)
            .filter(column -> MARK_HEADER.matcher(reading.grid().word(column)).matches())
            .toArray();
    hasRelations = reading.mapping().has("relation");
  }

  void watch(Row row) {
    for (int column : columns) {
      if (row.cell(column).equalsIgnoreCase("undirected")) {
        undirected.add(row, column);
      } else if (!hasRelations && Relation.changesLink(row.cell(column))) {
        relations.add(row, column);
      }
    }
    for (int column : markColumns) {
      if (!row.cell(column).isEmpty()
          && MatrixCell.of(row.value(column)).equals(Optional.of(MatrixCell.EXCLUDED))) {
        zeros.add(row, column);
      }
    }
  }

  void ask() {
    Grid grid = reading.grid();
    Questions questions = reading.questions();
    if (!relations.isEmpty()) {
      askRole(
          "relation",
          Question.Weight.PROBABLY_WRONG,
          relations,
          "%s is a relation, but its column %s is not read as one, so every row would be a"
              + " derivation.");
    } else if (!hasRelations) {
      IntStream.of(columns)
          .filter(column -> RELATION_HEADER.matcher(grid.word(column)).matches())
          .boxed()
          .flatMap(
              column ->
                  grid.sample().stream()
                      .filter(
                          row ->
                              !row.cell(column).matches("(?i)((un)?directed)?")
                                  && Relation.of(row.cell(column)).isEmpty())
                      .map(row -> Cells.at(row, column)))
          .findFirst()
          .ifPresent(
              cells ->
                  askRole(
                      "relation",
                      Question.Weight.PLAUSIBLE,
                      cells,
                      "%s may be a relation, but its column %s is not read as one: every row was"
                          + " read as a derivation."));
    }
    if (!zeros.isEmpty()) {
      askRole(
          "mark",
          reading.mapping().flag("overview")
              ? Question.Weight.PROBABLY_WRONG
              : Question.Weight.PLAUSIBLE,
          zeros,
          "the column %2$s has %1$s here, which may mean that there is no link. Every row was read"
              + " as one.");
    }
    if (grid.table() instanceof JsonTable json && json.location().undirected()) {
      undirected.add(grid.header(), 0);
    }
    questions.confirm(
        "undirected",
        Question.Weight.PLAUSIBLE,
        undirected,
        "the file calls its links undirected, so the order of their ends may mean nothing. Each was"
            + " read as one end resting on the other.",
        "The order does say which rests on which");
  }

  private void askRole(String role, Question.Weight weight, Cells cells, String message) {
    reading
        .questions()
        .ask(
            role,
            weight,
            cells,
            message.formatted(cells.quoted(), reading.grid().quoted(cells.column())),
            List.of(reading.roles().of(cells.column()).choosing(role)));
  }
}
