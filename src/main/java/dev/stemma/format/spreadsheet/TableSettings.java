package dev.stemma.format.spreadsheet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.mapping.Setting;
import dev.stemma.format.spreadsheet.table.Delimited;
import dev.stemma.format.spreadsheet.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a user can choose about a table, whether or not Stemma has a question. */
final class TableSettings {
  private static final int HEADERS_OFFERED = 8;
  private static final Map<String, String> SEPARATOR_NAMES =
      Map.of(
          "\t",
          "Tabs",
          ";",
          "Semicolons",
          ",",
          "Commas",
          "|",
          "Bars",
          " ",
          "Spaces",
          "\n",
          "Line breaks");

  private final MappedTable table;
  private final TableMapping mapping;

  TableSettings(MappedTable table) {
    this.table = table;
    mapping = table.mapping();
  }

  List<Setting> all() {
    List<Setting> settings = new ArrayList<>(List.of(layout()));
    if (!table.isRead() || mapping.isFixed()) {
      return settings;
    }
    Grid grid = table.grid();
    if (!grid.isJson()) {
      settings.add(header(grid));
    }
    if (grid.table() instanceof Delimited text) {
      settings.add(
          setting(
              "separator",
              "Between cells",
              Delimited.SEPARATORS.stream().map(String::valueOf),
              TableSettings::nameOf,
              String.valueOf(text.separator()),
              separator -> {
                mapping.set("separator", separator);
                mapping.readLike(Guess.of(table.table()).mapping());
              }));
    }
    if (mapping.is(Layout.MATRIX)) {
      settings.add(rows());
      return settings;
    }
    if (mapping.is(Layout.LINKS)) {
      settings.add(
          setting(
              "overview",
              "Reviews and their studies?",
              Stream.of("false", "true"),
              value -> value.equals("true") ? "Yes: measure their overlap" : "No",
              String.valueOf(mapping.flag("overview")),
              value -> mapping.set("overview", value.equals("true") ? true : null)));
      String usual = new RelationWords(mapping).usual();
      settings.add(
          setting(
              "usual",
              mapping.has("relation") ? "An empty relation means" : "Each row means",
              Stream.concat(Relation.CHOICES.stream(), Stream.of(usual)),
              word -> word,
              usual,
              word -> mapping.putIn("words", "", word)));
    }
    String split = mapping.has("split") ? mapping.text("split") : "none";
    settings.add(
        setting(
            "split",
            "Between names in a cell",
            Stream.of("none", ";", ",", "|", "\n", " ", split),
            value -> value.equals("none") ? "Nothing: one name" : nameOf(value),
            split,
            value -> mapping.set("split", value.equals("none") ? null : value)));
    return settings;
  }

  Setting layout() {
    return choice(
        "as",
        "Read it as",
        Stream.of(Layout.values())
            .filter(layout -> layout.suits(table.table()))
            .toArray(Layout[]::new),
        Layout::label,
        mapping.layout().map(Layout::toString).orElse(""),
        layout -> mapping.readLike(Guess.as(layout, Grid.candidates(table.table()))));
  }

  Setting rows() {
    return choice(
        "rows",
        "Each row is",
        MatrixRows.values(),
        MatrixRows::label,
        MatrixRows.of(mapping).toString(),
        rows -> mapping.set("rows", rows));
  }

  private Setting header(Grid grid) {
    IntStream rows =
        IntStream.concat(
            IntStream.of(0, grid.header().number()),
            grid.table().sample().stream().limit(HEADERS_OFFERED).mapToInt(Row::number));
    return setting(
        "header",
        "Header",
        rows.sorted().mapToObj(String::valueOf),
        row -> row.equals("0") ? "None" : "Row " + row,
        String.valueOf(grid.header().number()),
        row -> {
          // The columns keep their roles, though not their names.
          var moved = new Grid(grid.table(), Integer.parseInt(row));
          TableMapping anew = Guess.as(mapping.layout().orElseThrow(), List.of(moved));
          if (mapping.is(Layout.LINKS) && LinkListGuess.byHeaders(List.of(moved)).isEmpty()) {
            Stream.of("from", "relation", "to")
                .forEach(key -> anew.set(key, moved.reference(grid.column(mapping.get(key)))));
          }
          mapping.readLike(anew);
        });
  }

  /** Its first choice changes nothing, and its second turns every link round. */
  Setting direction() {
    if (mapping.is(Layout.MATRIX)) {
      // By its value and not as a toggle, since the answer to a question may have turned it
      // already.
      Setting rows = rows();
      return new Setting(
          rows.key(),
          rows.label(),
          Stream.of(MatrixRows.of(mapping), MatrixRows.of(mapping).turned())
              .map(each -> rows.choice(each.toString()).orElseThrow())
              .toList(),
          rows.chosen());
    }
    return new Setting(
        table.key("direction"),
        "Direction",
        List.of(
            new Setting.Choice(Question.KEEP, "As it is", () -> {}),
            new Setting.Choice("turn", "Turned round", this::turn)),
        Question.KEEP);
  }

  private void turn() {
    if (mapping.is(Layout.ITEMS)) {
      mapping.set("reversed", mapping.flag("reversed") ? null : true);
    } else if (mapping.has("from") && mapping.has("to")) {
      JsonNode from = mapping.get("from");
      mapping.set("from", mapping.get("to")).set("to", from);
    }
  }

  private static String nameOf(String separator) {
    return SEPARATOR_NAMES.getOrDefault(separator, separator);
  }

  private Setting setting(
      String key,
      String label,
      Stream<String> values,
      UnaryOperator<String> labels,
      String chosen,
      Consumer<String> edit) {
    return new Setting(
        table.key(key),
        label,
        values
            .distinct()
            .map(value -> new Setting.Choice(value, labels.apply(value), () -> edit.accept(value)))
            .toList(),
        chosen);
  }

  private <T> Setting choice(
      String key,
      String label,
      T[] values,
      Function<T, String> labels,
      String chosen,
      Consumer<T> edit) {
    return new Setting(
        table.key(key),
        label,
        Stream.of(values)
            .map(
                value ->
                    new Setting.Choice(
                        value.toString(), labels.apply(value), () -> edit.accept(value)))
            .toList(),
        chosen);
  }
}
