package dev.stemma.format.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The rows of the tables among some lines, without their headers.
 *
 * @param malformed the numbers of the lines that are rows without a header, or of another width
 */
record Tables(List<Row> rows, List<Integer> malformed) {
  private static final Pattern PIPE = Pattern.compile("(?<!\\\\)\\|");
  private static final Pattern SEPARATOR = Pattern.compile("[|: ]*+-[-|: ]*+");

  /** Columns count from 1. */
  record Row(int line, List<String> cells) {
    String cell(int column) {
      return column <= cells.size() ? cells.get(column - 1) : "";
    }
  }

  static Tables among(List<ReportFile.Line> lines) {
    var tables = new Tables(new ArrayList<>(), new ArrayList<>());
    int width = 0;
    for (int i = 0; i < lines.size(); i++) {
      ReportFile.Line line = lines.get(i);
      if (!line.isRow()) {
        width = 0;
      } else if (i + 1 < lines.size() && isSeparator(lines.get(i + 1))) {
        width = cellsOf(line).size();
      } else if (!isSeparator(line)) {
        var row = new Row(line.number(), cellsOf(line));
        tables.rows.add(row);
        if (row.cells().size() != width) {
          tables.malformed.add(line.number());
        }
      }
    }
    return tables;
  }

  private static boolean isSeparator(ReportFile.Line line) {
    return line.isRow() && line.text().contains("--") && SEPARATOR.matcher(line.text()).matches();
  }

  private static List<String> cellsOf(ReportFile.Line line) {
    List<String> parts = List.of(PIPE.split(line.text(), -1));
    return parts
        .subList(1, Math.max(1, parts.size() - (parts.get(parts.size() - 1).isEmpty() ? 1 : 0)))
        .stream()
        .map(cell -> cell.replace("\\|", "|").strip())
        .toList();
  }
}
