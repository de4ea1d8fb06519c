package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Mark;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.mapping.TextList;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the cells of a matrix, and notices marks that could mean something else. */
final class MarkCells {
  private final Grid grid;
  private final Map<String, Mark> own = new HashMap<>();
  private final Noticed unknown = new Noticed();
  private final Noticed crosses = new Noticed();
  private final Noticed blanks = new Noticed();
  private boolean hasOnes;
  private boolean hasZeros;

  MarkCells(TableMapping mapping, Grid grid) {
    this.grid = grid;
    mapping.listed(TextList.EMPTY).forEach(mark -> own.put(key(mark), Mark.EXCLUDED));
    if (grid.columns()
        .limit(1)
        .anyMatch(corner -> grid.title(corner).contains(MappedFormat.EMPTY_IS_TOO_LATE))) {
      own.put("", Mark.TOO_LATE);
    }
    mapping.meanings().marks().forEach((mark, meaning) -> own.put(key(mark), meaning));
  }

  private static String key(String mark) {
    return Row.clean(mark).toLowerCase(Locale.ROOT);
  }

  /** Whether a cell is a mark, or likely to be one. */
  boolean mayBeOne(String cell) {
    return own.containsKey(key(cell)) || Mark.likely(cell).isPresent();
  }

  /** A mark that is not known counts as excluded until it has been explained. */
  Mark in(Row row, int column) {
    String cell = row.value(column);
    Mark mark = own.isEmpty() ? null : own.get(key(cell));
    if (mark != null) {
      return mark;
    }
    mark = Mark.of(cell).orElse(null);
    if (mark == null) {
      unknown.add(grid.cell(row, column), cell);
    } else if (cell.isEmpty()) {
      blanks.add(grid.cell(row, column));
    } else if (cell.equalsIgnoreCase("x")) {
      crosses.add(grid.cell(row, column));
    } else {
      hasOnes |= mark == Mark.INCLUDED;
      hasZeros |= mark == Mark.EXCLUDED;
    }
    return requireNonNullElse(mark, Mark.EXCLUDED);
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
            .map(mark -> control(questions, mark, Mark.likely(mark).map(Mark::toString).orElse("")))
            .toList());
    if (hasOnes) {
      questions.ask(
          "crosses",
          hasZeros ? Question.Weight.PROBABLY_WRONG : Question.Weight.PLAUSIBLE,
          crosses,
          "`X` stands beside another mark for a study that is included. By itself it means the"
              + " same, but some tools write it for a study that came too late.",
          List.of(control(questions, "X", Mark.TOO_LATE.toString())));
    }
    if (hasZeros) {
      questions.ask(
          "blanks",
          Question.Weight.PLAUSIBLE,
          blanks,
          "this cell is empty, while others have 0. It means not included, unless you say that the"
              + " study came too late.",
          List.of(control(questions, "", "")));
    }
  }

  private static Control control(Questions questions, String mark, String proposed) {
    return questions.control(
        "mark:" + mark,
        (mark.isEmpty() ? "An empty cell" : UserText.quote(mark)) + " means",
        Stream.of(Mark.values())
            .map(
                meaning ->
                    questions.option(
                        meaning,
                        meaning.label(),
                        mapping -> mapping.withMeanings(all -> all.withMark(mark, meaning))))
            .toList(),
        proposed);
  }
}
