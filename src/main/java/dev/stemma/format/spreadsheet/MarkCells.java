package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.mapping.Setting;
import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.util.Enums;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the cells of a matrix, and notices marks that could mean something else. */
final class MarkCells {
  private final TableMapping mapping;
  private final Map<String, MatrixCell> own = new HashMap<>();
  private final NoticedCells unknown = new NoticedCells();
  private final NoticedCells crosses = new NoticedCells();
  private final NoticedCells blanks = new NoticedCells();
  private boolean hasOnes;
  private boolean hasZeros;

  MarkCells(TableMapping mapping) {
    this.mapping = mapping;
    mapping.texts("empty").forEach(mark -> own.put(key(mark), MatrixCell.EXCLUDED));
    mapping
        .pairs("marks")
        .forEach((mark, meaning) -> own.put(key(mark), Enums.parse(MatrixCell.class, meaning)));
  }

  private static String key(String mark) {
    return Row.clean(mark).toLowerCase(Locale.ROOT);
  }

  /** Whether a cell is a mark, or likely to be one. */
  boolean mayBeOne(String cell) {
    return own.containsKey(key(cell)) || MatrixCell.guess(cell).isPresent();
  }

  /** A mark that is not known counts as excluded until it has been explained. */
  MatrixCell in(Row row, int column) {
    String cell = row.value(column);
    MatrixCell mark = own.isEmpty() ? null : own.get(key(cell));
    if (mark != null) {
      return mark;
    }
    mark = MatrixCell.of(cell).orElse(null);
    if (mark == null) {
      unknown.add(row, column, cell);
    } else if (cell.isEmpty()) {
      blanks.add(row, column);
    } else if (cell.equalsIgnoreCase("x")) {
      crosses.add(row, column);
    } else {
      hasOnes |= mark == MatrixCell.INCLUDED;
      hasZeros |= mark == MatrixCell.EXCLUDED;
    }
    return requireNonNullElse(mark, MatrixCell.EXCLUDED);
  }

  void ask(Questions questions) {
    questions.ask(
        "marks",
        Question.Weight.NO_READING,
        unknown,
        unknown.allQuoted()
            + " is no mark that Stemma knows. Say what it means, in the preview or a mapping, or"
            + " use 1, x or yes for a study that is included; 0, no or nothing for one that is not;"
            + " and NA for one that came too late.",
        unknown.values().stream()
            .map(
                mark ->
                    setting(
                        questions,
                        mark,
                        MatrixCell.guess(mark).map(MatrixCell::toString).orElse("")))
            .toList());
    if (hasOnes) {
      questions.ask(
          "crosses",
          hasZeros ? Question.Weight.PROBABLY_WRONG : Question.Weight.PLAUSIBLE,
          crosses,
          "`X` stands beside another mark for a study that is included. By itself it means the"
              + " same, but some tools write it for a study that came too late.",
          List.of(setting(questions, "X", MatrixCell.TOO_LATE.toString())));
    }
    if (hasZeros) {
      questions.ask(
          "blanks",
          Question.Weight.PLAUSIBLE,
          blanks,
          "this cell is empty, while others have 0. It means not included, unless you say that the"
              + " study came too late.",
          List.of(setting(questions, "", "")));
    }
  }

  private Setting setting(Questions questions, String mark, String proposed) {
    return questions.setting(
        "mark:" + mark,
        (mark.isEmpty() ? "An empty cell" : UserText.quote(mark)) + " means",
        Stream.of(MatrixCell.values())
            .map(
                meaning ->
                    new Setting.Choice(
                        meaning.toString(),
                        meaning.label(),
                        () -> mapping.putIn("marks", mark, meaning)))
            .toList(),
        proposed);
  }
}
