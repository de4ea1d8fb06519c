package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.mapping.TextList;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.JsonTable;
import dev.stemma.format.table.source.Row;
import dev.stemma.papers.Identifiers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads the cells that name items, and notices those that may not mean what they say. */
final class NameCells {
  /** R writes NA for an empty cell, and a formula that failed gives #N/A or the like. */
  private static final Pattern NOT_AVAILABLE = Pattern.compile("NA|#(N/A|[A-Z/0]+[!?])|Err:\\d{3}");

  private static final Set<String> NO_NAME =
      Set.of("", "N/A", "n/a", "-", "–", "—", "\"", "〃", "[]", "character(0)", JsonTable.OBJECT);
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
          "no doi",
          "firsthand",
          "first hand",
          "first-hand",
          "self",
          "own",
          "direct");
  private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");
  private static final Pattern LIST = Pattern.compile("(?:\\[|c\\()(.*)[])]", Pattern.DOTALL);

  private final Grid grid;
  private final Set<String> empty;
  private final Noticed lacking = new Noticed();
  private final String split;
  private final boolean compound;
  private final Noticed mayBeEmpty = new Noticed();
  private final Noticed rounded = new Noticed();
  private final Map<String, Noticed> separated = new LinkedHashMap<>();

  NameCells(TableMapping mapping, Grid grid) {
    this.grid = grid;

    empty = Set.copyOf(mapping.listed(TextList.EMPTY));
    split = requireNonNullElse(mapping.meanings().split(), "");
    compound = mapping.has(Flag.COMPOUND);
  }

  static boolean isNoName(String cell) {
    return NO_NAME.contains(cell) || (cell.length() < 16 && NOT_AVAILABLE.matcher(cell).matches());
  }

  static boolean isError(String cell) {
    return !cell.equals("NA") && NOT_AVAILABLE.matcher(cell).matches();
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
    if (compound && row.lists().containsKey(column)) {
      return List.of(one(row, column));
    }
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
    if (grid.isJson()
        && row.values(grid.listAround(column) < 0 ? column : grid.listAround(column)).stream()
                .filter(JsonTable.OBJECT::equals)
                .count()
            > names.size()) {
      lacking.add(grid.cell(row, column), grid.title(column));
    }
    return names;
  }

  private List<String> parts(Row row, int column, String value) {
    if (split.isEmpty()) {
      int at = StringUtils.indexOfAny(value, ';', '|', '\n');
      String separator = at >= 0 ? value.substring(at, at + 1) : value.contains(",") ? "," : "";
      if (!separator.isEmpty() && !Names.isAddress(value)) {
        separated
            .computeIfAbsent(separator, key -> new Noticed())
            .add(grid.cell(row, column), value);
      }
      return List.of(value);
    }
    // As pandas and R save a list.
    Matcher list = LIST.matcher(value);
    boolean bracketed = list.matches();
    return Stream.of(StringUtils.splitByWholeSeparator(bracketed ? list.group(1) : value, split))
        .map(part -> Row.clean(bracketed ? StringUtils.strip(part, " '\"") : part))
        .toList();
  }

  private String checked(Row row, int column, String name) {
    if (NO_NAME.contains(text(name))) {
      return "";
    }
    if (name.length() < 16 && MAY_BE_EMPTY.contains(name.toLowerCase(Locale.ROOT))) {
      mayBeEmpty.add(grid.cell(row, column), name);
    } else if ((name.contains("+") && ROUNDED.matcher(name).matches())
        || (!row.stored().isEmpty() && row.stored().getOrDefault(column, "").contains("."))) {
      rounded.add(grid.cell(row, column), name);
    }
    return name;
  }

  private static boolean isList(String cell, Items items) {
    List<String> parts = Stream.of(StringUtils.split(cell, ',')).map(Row::clean).toList();
    return LIST.matcher(cell).matches()
        || parts.stream().anyMatch(items::has)
        || parts.stream()
            .allMatch(
                part ->
                    part.startsWith("10.")
                        || (part.length() > 5 && !Identifiers.year(part).isEmpty()));
  }

  void ask(Questions questions, Items items) {
    questions.confirm(
        "lacking-names",
        Question.Weight.PLAUSIBLE,
        lacking,
        "some objects in a list here have no name under "
            + lacking.quoted()
            + ", so they give no link, and a source that they share is not seen.",
        "They can be left out");
    separated.entrySet().stream()
        // Names have commas too often to ask about each.
        .filter(
            each ->
                !each.getKey().equals(",")
                    || each.getValue().values().stream().anyMatch(cell -> isList(cell, items)))
        .max(Comparator.comparingLong(each -> each.getValue().count()))
        .ifPresent(
            each ->
                questions.ask(
                    "one-name",
                    Question.Weight.PLAUSIBLE,
                    each.getValue(),
                    each.getValue().quoted()
                        + " may be several names. Unless it is split, it is one.",
                    questions.option(
                        each.getKey(),
                        "Split such cells",
                        mapping -> mapping.withMeanings(all -> all.withSplit(each.getKey()))),
                    questions.keep("one-name", "Each cell is one name")));
    questions.ask(
        "not-empty",
        Question.Weight.PLAUSIBLE,
        mayBeEmpty,
        mayBeEmpty.allQuoted()
            + " may stand for an empty cell. As a name, it is a source that"
            + " all such rows share.",
        questions.list(TextList.EMPTY, mayBeEmpty, "It stands for an empty cell"),
        questions.keep("not-empty", "It is a name"));
    questions.confirm(
        "rounded-numbers",
        Question.Weight.PLAUSIBLE,
        rounded,
        rounded.quoted()
            + " looks like a number that a spreadsheet has rounded, so different ids may have"
            + " become one. Save the file again with the column as text.",
        "It is right as it is");
  }
}
