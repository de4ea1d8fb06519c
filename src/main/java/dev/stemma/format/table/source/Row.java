package dev.stemma.format.table.source;

import dev.stemma.model.SourceLocation;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Cells as they are shown, trimmed, with columns counted from 0.
 *
 * @param number as a spreadsheet has it, so empty rows count
 * @param stored what a cell holds behind what it shows: a date in ISO form, 0 or 1, or the digits
 *     that are rounded away
 * @param lists the values of the cells that hold several
 * @param look what a workbook shows of it besides its text
 * @param place where it begins, if its number is not its line
 */
public record Row(
    int number,
    List<String> cells,
    Map<Integer, String> stored,
    Map<Integer, List<String>> lists,
    Look look,
    @Nullable SourceLocation place) {

  private static final String BLANKS = " \t\r\n\u00a0\u2007\u2009\u202f\u3000\u200b\ufeff";

  /** {@code struck} are the columns in which its text is struck out. */
  public record Look(boolean hidden, Set<Integer> struck) {
    public static final Look PLAIN = new Look(false, Set.of());
  }

  public Row(int number, List<String> cells) {
    this(number, cells, Map.of(), Map.of(), Look.PLAIN, null);
  }

  /** With another text in some of its cells. */
  public Row with(Map<Integer, String> texts) {
    int width =
        Math.max(
            cells.size(), texts.keySet().stream().mapToInt(column -> column + 1).max().orElse(0));
    Map<Integer, String> rest = new HashMap<>(stored);
    rest.keySet().removeAll(texts.keySet());
    return new Row(
        number,
        IntStream.range(0, width)
            .mapToObj(column -> texts.getOrDefault(column, cell(column)))
            .toList(),
        rest,
        lists,
        look,
        place);
  }

  /** Whether it begins as the remarks above an edge list do. A column may be headed "#". */
  public boolean isComment() {
    return cell(0).startsWith("%")
        || (cell(0).startsWith("#") && (cell(0).length() > 1 || filled().count() == 1));
  }

  public String cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  public String value(int column) {
    return stored.getOrDefault(column, cell(column));
  }

  public List<String> values(int column) {
    return lists.getOrDefault(column, List.of(cell(column)));
  }

  public IntStream filled() {
    return IntStream.range(0, cells.size()).filter(column -> !cells.get(column).isEmpty());
  }

  public boolean isEmpty() {
    return cells.stream().allMatch(String::isEmpty);
  }

  /** A cell as a name: trimmed, and the same however its accents and line ends were typed. */
  public static String clean(String cell) {
    String trimmed = StringUtils.strip(cell, BLANKS);
    return Normalizer.normalize(
        trimmed.indexOf('\r') < 0 ? trimmed : trimmed.replaceAll("\\r\\n?", "\n"),
        Normalizer.Form.NFC);
  }
}
