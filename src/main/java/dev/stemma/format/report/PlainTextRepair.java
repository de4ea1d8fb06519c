package dev.stemma.format.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/** Repairs a member that was copied from a web page, and so has lost all its markup. */
final class PlainTextRepair {
  private static final Set<String> KIND_TITLES =
      Set.of(
          "components",
          "operative objects",
          "routes",
          "claims",
          "evidenced absences",
          "behavioral-authority paths",
          "annotations");

  private PlainTextRepair() {}

  static ReportFile read(String file, String text) {
    List<String> source = text.lines().map(String::strip).toList();
    int[] filled =
        IntStream.range(0, source.size()).filter(index -> !source.get(index).isEmpty()).toArray();
    List<ReportFile.Line> lines = new ArrayList<>();
    boolean inRecords = false;
    for (int i = 0; i < filled.length; i++) {
      String line = source.get(filled[i]);
      String next = i + 1 < filled.length ? source.get(filled[i + 1]) : "";
      int heading = 0;
      if (ReportFile.SECTIONS.stream().anyMatch(line::equalsIgnoreCase)
          || line.equalsIgnoreCase(ReportFile.REGISTER)) {
        heading = 2;
        inRecords = line.equalsIgnoreCase(ReportFile.RECORDS);
      } else if (inRecords && KIND_TITLES.contains(line.toLowerCase(Locale.ROOT))) {
        heading = 3;
      } else if (inRecords && isRecordHeading(line, next)) {
        heading = 4;
      }
      ReportFile.Line last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
      // A row breaks after a cell that ends in a path.
      if (heading == 0
          && last != null
          && last.isRow()
          && line.endsWith("|")
          && !line.startsWith("|")) {
        lines.set(
            lines.size() - 1, new ReportFile.Line(last.number(), 0, last.text() + " " + line));
      } else {
        lines.add(new ReportFile.Line(filled[i] + 1, heading, line));
      }
    }
    int type =
        IntStream.range(0, lines.size())
            .filter(i -> ReportFileType.ofText(lines.get(i).text()).isPresent())
            .findFirst()
            .orElse(0);
    return new ReportFile(
        file, Map.of(), type == 0 ? file : lines.get(type - 1).text(), lines, List.of());
  }

  private static boolean isRecordHeading(String line, String next) {
    Matcher id = Kinds.ID.matcher(line);
    return (id.matches() && next.startsWith("Label:"))
        || (id.lookingAt() && line.startsWith(" — ", id.end()))
        || (line.startsWith("On ") && Kinds.ID.matcher(line.substring(3)).matches());
  }
}
