package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.mapping.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What each column of a table is for, and what a user can make of it instead. */
final class ColumnRoles {
  static final String IGNORE = "ignore";
  static final String RETRACTED = "retracted";
  private static final String REMARK = "keep";
  private static final String MARKS = "marks";

  private final MappedTable table;
  private final TableMapping mapping;
  private final Grid grid;
  private final Map<Integer, String> named = new HashMap<>();

  ColumnRoles(MappedTable table, Grid grid) {
    this.table = table;
    this.grid = grid;
    mapping = table.mapping();
    mapping
        .columns()
        .forEach(
            (pointer, column) ->
                named.putIfAbsent(
                    grid.column(column),
                    pointer.startsWith("/links/")
                        ? mapping.get("links").path(column.asText()).asText()
                        : JsonPointer.compile(pointer).getMatchingProperty()));
    // No mapping need say so: read as a remark or as a review, it would hide a retraction.
    int retracted = headedRetracted(grid);
    if (retracted >= 0 && !mapping.has(RETRACTED)) {
      named.putIfAbsent(retracted, RETRACTED);
    }
  }

  static int headedRetracted(Grid grid) {
    return grid.columns()
        .filter(
            column -> grid.word(column).matches("(is )?retract(ed|ion)( status| ?\\(.*\\)|\\?)?"))
        .findFirst()
        .orElse(-1);
  }

  /** The column that says whether a row's item is retracted, or -1. */
  int retracted() {
    return grid.columns()
        .filter(column -> RETRACTED.equals(named.get(column)))
        .findFirst()
        .orElse(-1);
  }

  /** JSON keeps only what it is told to, or memory would grow with the file. */
  private String roleOf(int column) {
    String role = named.get(column);
    if (mapping.is(Layout.MATRIX)) {
      boolean empty = grid.values(column).isEmpty();
      boolean unnamed = grid.header().cell(column).isEmpty();
      boolean unused =
          grid.isJson()
              ? column == 0
              : column < grid.column(mapping.get("id"))
                  ? empty || unnamed
                  : unnamed
                      && (empty
                          || (grid.hasHeader() && column > grid.header().filled().max().orElse(0)));
      return REMARK.equals(role) ? MARKS : requireNonNullElse(role, unused ? IGNORE : MARKS);
    }
    return requireNonNullElse(
        role, grid.isJson() || grid.header().cell(column).isEmpty() ? IGNORE : REMARK);
  }

  /** The columns that are kept on a link or an item, and mean nothing more. */
  int[] remarks() {
    return grid.columns().filter(column -> roleOf(column).equals(REMARK)).toArray();
  }

  /** The columns of a matrix that have no header and begin empty, and so are not read. */
  int[] unnamed() {
    int id = grid.column(mapping.get("id"));
    return IntStream.of(undecided())
        .filter(
            column ->
                mapping.is(Layout.MATRIX)
                    && !grid.isJson()
                    && column > id
                    && roleOf(column).equals(IGNORE))
        .toArray();
  }

  List<Integer> withMarks() {
    return grid.columns().filter(column -> roleOf(column).equals(MARKS)).boxed().toList();
  }

  /** The columns of which the mapping says nothing. */
  int[] undecided() {
    return grid.columns().filter(column -> !named.containsKey(column)).toArray();
  }

  Setting of(int column) {
    List<Setting.Choice> choices = new ArrayList<>();
    BiConsumer<String, String> offer =
        (role, label) -> choices.add(new Setting.Choice(role, label, () -> assign(column, role)));
    if (mapping.is(Layout.LINKS)) {
      offer.accept("from", mapping.flag("overview") ? "Review" : "From");
      offer.accept("relation", "Relation");
      offer.accept("to", mapping.flag("overview") ? "Study" : "To");
      offer.accept("also", "Another " + (mapping.flag("overview") ? "study" : "To"));
      offer.accept("mark", "Whether there is a link");
    } else if (mapping.is(Layout.ITEMS)) {
      Stream.of("id", "label", "date", "subject", "url")
          .forEach(
              role ->
                  offer.accept(role, role.equals("url") ? "URL" : StringUtils.capitalize(role)));
      Stream.concat(Relation.CHOICES.stream(), mapping.pairs("links").values().stream())
          .distinct()
          .forEach(word -> offer.accept(word, "Links: " + word));
    } else {
      offer.accept("id", "Names of the rows");
      offer.accept(
          MARKS,
          switch (MatrixRows.of(mapping)) {
            case STUDIES -> "A review";
            case REVIEWS -> "A study";
            default -> "An item";
          });
    }
    if (!mapping.is(Layout.MATRIX) && !grid.header().cell(column).isEmpty()) {
      offer.accept(REMARK, "Keep as a remark");
    }
    offer.accept(RETRACTED, "Whether it is retracted");
    offer.accept(IGNORE, "Leave out");
    return new Setting(
        table.key("column:" + column),
        "The column " + grid.quoted(column),
        choices,
        roleOf(column));
  }

  /** A role that another column had goes over, and that column gets this one's. */
  private void assign(int column, String role) {
    Object reference = requireNonNull(grid.reference(column));
    String before = roleOf(column);
    JsonNode holder = mapping.get(role);
    mapping.forget(other -> grid.column(other) == column);
    if (TableMapping.COLUMN_KEYS.contains(role)) {
      if (TableMapping.COLUMN_KEYS.contains(before) && !holder.isMissingNode()) {
        mapping.set(before, holder);
      }
      mapping.set(role, reference);
    } else if (Relation.words().contains(role)) {
      mapping.putIn("links", reference.toString(), role);
    } else {
      mapping.addTo(role.equals(MARKS) ? REMARK : role, reference);
    }
    if (mapping.is(Layout.MATRIX) && !mapping.has("id")) {
      mapping.set("id", 0);
    }
  }
}
