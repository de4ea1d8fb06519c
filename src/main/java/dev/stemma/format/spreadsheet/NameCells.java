package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads the cells that name items, and notices those that may not mean what they say. */
final class NameCells {
  /** R writes NA for an empty cell, and a formula that failed gives #N/A or the like. */
  private static final Pattern NOT_AVAILABLE = Pattern.compile("NA|(ERROR:)?#(N/A|[A-Z/0]+[!?])");

  private static final Set<String> NO_NAME = Set.of("", "N/A", "n/a", "-", "–", "—", "[]");
  private static final Set<String> MAY_BE_EMPTY =
      Set.of(
          "null",
          "none",
          "nan",
          "nil",
          "na",
          "<na>",
          "n.a.",
          "\\n",
          "?",
          "??",
          "--",
          ".",
          "unknown",
          "undefined",
          "missing",
          "(blank)",
          "tbd",
          "not found",
          "no doi");
  private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");
  private static final Pattern LIST = Pattern.compile("\\[.+,.+]", Pattern.DOTALL);

  private final Set<String> empty;
  private final String split;
  private final Cells mayBeEmpty = new Cells();
  private final Cells rounded = new Cells();
  private final Map<String, Cells> separated = new LinkedHashMap<>();

  NameCells(TableMapping mapping) {

    empty = Set.copyOf(mapping.texts("empty"));
    split = mapping.text("split");
  }

  /** A cell that is no name, such as a label. Empty if it stands for an empty one. */
  String text(String cell) {
    return empty.contains(cell) || (cell.length() < 16 && NOT_AVAILABLE.matcher(cell).matches())
        ? ""
        : cell;
  }

  /** Empty if the cell has no name. */
  String one(Row row, int column) {
    return checked(row, column, row.cell(column));
  }

  List<String> all(Row row, int column) {
    List<String> names = new ArrayList<>(1);
    for (String value : row.values(column)) {
      for (String part :
          text(value).isEmpty() || NO_NAME.contains(value)
              ? List.<String>of()
              : parts(row, column, value)) {
        String name = checked(row, column, part);
        if (!name.isEmpty()) {
          names.add(name);
        }
      }
    }
    return names;
  }

  private List<String> parts(Row row, int column, String value) {
    if (split.isEmpty()) {
      int at = StringUtils.indexOfAny(value, ';', '|', '\n');
      String separator = at >= 0 ? value.substring(at, at + 1) : value.contains(",") ? "," : "";
      if (!separator.isEmpty()) {
        separated.computeIfAbsent(separator, key -> new Cells()).add(row, column, value);
      }
      return List.of(value);
    }
    // As pandas saves a list.
    boolean bracketed = value.startsWith("[") && value.endsWith("]");
    return Stream.of(
            StringUtils.splitByWholeSeparator(
                bracketed ? value.substring(1, value.length() - 1) : value, split))
        .map(part -> Row.clean(bracketed ? StringUtils.strip(part, " '\"") : part))
        .toList();
  }

  private String checked(Row row, int column, String name) {
    if (NO_NAME.contains(text(name))) {
      return "";
    }
    if (name.length() < 16 && MAY_BE_EMPTY.contains(name.toLowerCase(Locale.ROOT))) {
      mayBeEmpty.add(row, column, name);
    } else if (name.contains("+") && ROUNDED.matcher(name).matches()) {
      rounded.add(row, column, name);
    }
    return name;
  }

  void ask(Questions questions, Items items) {
    separated.entrySet().stream()
        // Names have commas too often to ask about each.
        .filter(
            each ->
                !each.getKey().equals(",")
                    || each.getValue().values().stream()
                        .anyMatch(
                            cell ->
                                LIST.matcher(cell).matches()
                                    || Stream.of(StringUtils.split(cell, ','))
                                        .map(Row::clean)
                                        .anyMatch(items::has)))
        .max(Comparator.comparingLong(each -> each.getValue().count()))
        .ifPresent(
            each ->
                questions.ask(
                    "one-name",
                    Question.Weight.PLAUSIBLE,
                    each.getValue(),
                    each.getValue().quoted() + " was read as one name, but may be several.",
                    questions.set("split", each.getKey(), "Split such cells"),
                    questions.keep("one-name", "Each cell is one name")));
    questions.ask(
        "not-empty",
        Question.Weight.PLAUSIBLE,
        mayBeEmpty,
        mayBeEmpty.allQuoted()
            + " was read as a name, but may stand for an empty cell. As a name, it is a source that"
            + " all such rows share.",
        questions.list("empty", mayBeEmpty, "It stands for an empty cell"),
        questions.keep("not-empty", "It is a name"));
    questions.confirm(
        "rounded-numbers",
        Question.Weight.PLAUSIBLE,
        rounded,
        rounded.quoted()
            + " looks like a long number that a spreadsheet has rounded, so different ids may have"
            + " become one. Save the file again with the column as text.",
        "It is right as it is");
  }
}
