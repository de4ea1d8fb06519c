package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.JsonTable;
import dev.stemma.format.spreadsheet.table.Row;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Notices columns of a link list that have no role, and yet would change what its rows mean. */
final class LinkRemarks {
  private static final Pattern RELATION_HEADER =
      Pattern.compile(
          "((link|edge|relation|relationship)"
              + " ?)?(type|kind)|rel|relations?(hips?)?|predicate|verb|bearing|stance|interaction");
  private static final Pattern MARK_HEADER =
      Pattern.compile(
          "weight|value|count|freq(uency)?|strength|included?|inclusion|excluded?|status|decision|present|cited|cites|linked");

  private final TableReading reading;
  private final int[] columns;
  private final int[] markColumns;
  private final boolean hasRelations;
  private final NoticedCells relations = new NoticedCells();
  private final NoticedCells zeros = new NoticedCells();
  private final NoticedCells undirected = new NoticedCells();
  private boolean hasMarks;

  LinkRemarks(TableReading reading) {
    this.reading = reading;
    columns = reading.roles().undecided();
    markColumns =
        IntStream.of(columns)
            .filter(
                column ->
                    MARK_HEADER.matcher(reading.grid().word(column)).matches()
                        && !reading.mapping().has("mark"))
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
      MatrixCell mark = MatrixCell.guess(row.value(column)).orElse(null);
      hasMarks |=
          mark != null
              && !row.cell(column).isEmpty()
              && NumberUtils.toDouble(row.cell(column)) <= 1;
      // In a list of links, an empty weight is only unknown.
      if (mark != null
          && mark != MatrixCell.INCLUDED
          && (reading.mapping().flag("overview")
              || (mark == MatrixCell.EXCLUDED && !row.cell(column).isEmpty()))) {
        zeros.add(row, column, StringUtils.defaultIfEmpty(row.cell(column), "nothing"));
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
          "%s is a relation. Unless its column %s is read so, every row is a derivation.");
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
                      .map(row -> NoticedCells.at(row, column)))
          .findFirst()
          .ifPresent(
              cells ->
                  askRole(
                      "relation",
                      Question.Weight.PLAUSIBLE,
                      cells,
                      "%s may be a relation. Unless its column %s is read so, every row is a"
                          + " derivation."));
    }
    IntStream.of(columns)
        .filter(this::holdsTargets)
        .findFirst()
        .ifPresent(
            column ->
                askRole(
                    "also",
                    Question.Weight.PLAUSIBLE,
                    NoticedCells.at(grid.header(), column),
                    "the column %2$s seems to name further items. Unless it is read so, it gives no"
                        + " links."));
    if (hasMarks && !zeros.isEmpty()) {
      askRole(
          "mark",
          reading.mapping().flag("overview")
              ? Question.Weight.PROBABLY_WRONG
              : Question.Weight.PLAUSIBLE,
          zeros,
          "the column %2$s has %1$s here, which may mean that there is no link. Unless it is read"
              + " so, every row is a link.");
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

  /** As {@code to2} does beside {@code to}, or "Source 2" beside "Source 1". */
  private boolean holdsTargets(int column) {
    Grid grid = reading.grid();
    UnaryOperator<String> unnumbered = word -> word.replaceFirst("[ .]?\\d+$", "");
    return !grid.values(column).isEmpty()
        && !grid.word(column).isEmpty()
        && unnumbered
            .apply(grid.word(column))
            .equals(unnumbered.apply(grid.word(reading.column("to"))));
  }

  private void askRole(String role, Question.Weight weight, NoticedCells cells, String message) {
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
