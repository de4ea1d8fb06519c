package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Mark;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.JsonTable;
import dev.stemma.format.table.source.Row;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Notices cells of a link list that have no role, and say that their row is no link, or has no
 * direction.
 */
final class LinkMarks {
  private static final Pattern HEADER =
      Pattern.compile(
          "weight|value|count|freq(uency)?|strength|included?|inclusion|excluded?|status|decision|present|cited|cites|linked");

  private final TableReading reading;
  private final Grid grid;
  private final List<Integer> undecided;
  private final Map<Integer, Noticed> zeros = new LinkedHashMap<>();
  private final Set<Integer> marked = new HashSet<>();
  private final Noticed undirected = new Noticed();

  LinkMarks(TableReading reading) {
    this.reading = reading;
    grid = reading.grid();
    undecided = reading.roles().undecided();
    undecided.stream()
        .filter(
            column ->
                !reading.mapping().has(ColumnRole.MARK)
                    && (isHeader(grid.word(column))
                        || (reading.mapping().makesOverview()
                            && holdsMarks(grid, column)
                            && !Headers.describes(grid, column, Layout.LINKS))))
        .forEach(column -> zeros.put(column, new Noticed()));
  }

  static boolean isHeader(String word) {
    return HEADER.matcher(word).matches();
  }

  /** Whether a column is one of weights or marks, by its header and its values. */
  static boolean isHeaded(Grid grid, int column, Layout layout) {
    return layout == Layout.LINKS
        && isHeader(grid.word(column))
        && grid.values(column).stream()
            .allMatch(value -> NumberUtils.isParsable(value) || Mark.likely(value).isPresent());
  }

  private static boolean holdsMarks(Grid grid, int column) {
    return grid.values(column).stream().allMatch(value -> Mark.likely(value).isPresent());
  }

  void watch(Row row) {
    for (int column : undecided) {
      if (row.cell(column).equalsIgnoreCase("undirected")) {
        undirected.add(grid.cell(row, column));
      }
    }
    zeros.forEach(
        (column, noticed) ->
            Mark.likely(row.value(column))
                .ifPresent(
                    mark -> {
                      boolean filled = !row.cell(column).isEmpty();
                      if (filled) {
                        marked.add(column);
                      }
                      // In a list of links, an empty weight is only unknown.
                      if (mark != Mark.INCLUDED
                          && (reading.mapping().makesOverview()
                              || (mark == Mark.EXCLUDED && filled))) {
                        noticed.add(
                            grid.cell(row, column),
                            StringUtils.defaultIfEmpty(row.cell(column), "nothing"));
                      }
                    }));
  }

  void ask(Questions questions) {
    zeros.forEach(
        (column, noticed) -> {
          boolean isLikely = reading.mapping().makesOverview() && isHeader(grid.word(column));
          if (marked.contains(column)) {
            questions.ask(
                "mark:" + column,
                isLikely ? Question.Weight.PROBABLY_WRONG : Question.Weight.PLAUSIBLE,
                noticed,
                "the column %s has %s here, which may mean that there is no link. Unless it is read so, every row is a link."
                    .formatted(grid.quoted(column), noticed.quoted()),
                List.of(
                    questions.role(
                        column,
                        grid.word(column).startsWith("exclu") ? "" : ColumnRole.MARK.toString())));
          }
        });
    if (grid.table() instanceof JsonTable json && json.location().undirected()) {
      undirected.add(grid.heading(0));
    }
    questions.confirm(
        "undirected",
        Question.Weight.PLAUSIBLE,
        undirected,
        "the file calls its links undirected, so the order of their ends may mean nothing. Each was"
            + " read as one end resting on the other.",
        "The order does say which rests on which");
  }
}
