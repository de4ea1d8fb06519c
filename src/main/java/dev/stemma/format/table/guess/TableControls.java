package dev.stemma.format.table.guess;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.table.mapping.Column;
import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.ColumnUse;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.read.Binding;
import dev.stemma.format.table.read.CitationMatrix;
import dev.stemma.format.table.read.MappedTable;
import dev.stemma.format.table.source.Delimited;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.format.table.source.Source;
import dev.stemma.format.table.source.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a user can choose about a table, whether or not Stemma has a question. */
public final class TableControls {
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

  public TableControls(MappedTable table) {
    this.table = table;
    mapping = table.mapping();
  }

  /** Those after whose change the table's columns are guessed anew. */
  public List<Control> ofShape() {
    List<Control> controls = new ArrayList<>(List.of(layout()));
    if (mapping.layout().hasRoles() && !table.grid().isJson()) {
      controls.add(header(table.grid()));
    }
    if (table.source() instanceof Delimited text && !mapping.is(Layout.SKIPPED)) {
      controls.add(
          control(
              "separator",
              "Between cells",
              Delimited.SEPARATORS.stream().map(String::valueOf),
              TableControls::nameOf,
              String.valueOf(text.separator()),
              (before, separator) -> {
                Delimited cut =
                    text.with(separator.charAt(0), mapping.dialect().quotes(), text.encoding());
                return before
                    .withDialect(dialect -> dialect.withSeparator(cut.separator()))
                    .readLike(Guess.of(cut).mapping());
              }));
    }
    return controls;
  }

  public List<Control> ofMeaning() {
    if (!mapping.layout().hasRoles()) {
      return List.of();
    }
    if (mapping.is(Layout.MATRIX)) {
      return List.of(CitationMatrix.rowsControl(table));
    }
    String split = requireNonNullElse(mapping.meanings().split(), "none");
    Control splitting =
        control(
            "split",
            "Between names in a cell",
            Stream.of("none", ";", ",", "|", "\n", " ", split),
            value -> value.equals("none") ? "Nothing: one name" : nameOf(value),
            split,
            (before, value) ->
                before.withMeanings(
                    meanings -> meanings.withSplit(value.equals("none") ? null : value)));
    Control overview =
        control(
            "overview",
            "Reviews and their studies?",
            Stream.of("false", "true"),
            value -> value.equals("true") ? "Yes: measure their overlap" : "No",
            String.valueOf(mapping.has(Flag.OVERVIEW)),
            (before, value) -> before.with(Flag.OVERVIEW, value.equals("true")));
    return mapping.is(Layout.LINKS) ? List.of(overview, splitting) : List.of(splitting);
  }

  Control layout() {
    Source source = table.source();
    return new Control(
        table.key("as"),
        "Read it as",
        Binding.layoutsFor(source).stream()
            .map(
                layout ->
                    table.option(
                        layout,
                        layout.label(),
                        before ->
                            before.readLike(
                                source instanceof Table rows
                                    ? Guess.as(layout, Grid.candidates(rows))
                                    : TableMapping.of(layout))))
            .toList(),
        mapping.is(Layout.UNLISTED) ? "" : mapping.layout().toString());
  }

  private Control header(Grid grid) {
    IntStream rows =
        IntStream.concat(
            IntStream.of(0, grid.top()),
            grid.table().sample().stream().limit(HEADERS_OFFERED).mapToInt(Row::number));
    return control(
        "header",
        "Header",
        rows.sorted().mapToObj(String::valueOf),
        row -> row.equals("0") ? "None" : "Row " + row,
        String.valueOf(grid.top()),
        (before, row) -> {
          var moved = new Grid(grid.table(), Integer.parseInt(row));
          TableMapping anew = Guess.as(mapping.layout(), List.of(moved));
          // Unless the new header tells, the columns keep their roles, though not their names.
          return before.readLike(
              mapping.is(Layout.LINKS) && LinkListGuess.byHeaders(List.of(moved)).isEmpty()
                  ? anew.withColumns(
                      mapping.columns().stream()
                          .filter(use -> use.column().in(grid) >= 0)
                          .map(
                              use ->
                                  new ColumnUse(
                                      Column.of(moved, use.column().in(grid)), use.role()))
                          .toList())
                  : anew);
        });
  }

  /** Its first option changes nothing, and its second turns every link round. */
  public Control direction() {
    return new Control(
        table.key("direction"),
        "Direction",
        List.of(
            table.option(Question.KEEP, "As it is", UnaryOperator.identity()),
            table.option("turn", "Turned round", TableControls::turned)),
        Question.KEEP);
  }

  static TableMapping turned(TableMapping mapping) {
    Map<ColumnRole, ColumnRole> opposite =
        Map.of(ColumnRole.FROM, ColumnRole.TO, ColumnRole.TO, ColumnRole.FROM);
    return switch (mapping.layout()) {
      case MATRIX -> mapping.withMeanings(meanings -> meanings.withRows(mapping.rows().turned()));
      case ITEMS -> mapping.with(Flag.REVERSED, !mapping.has(Flag.REVERSED));
      default ->
          mapping.withColumns(
              mapping.columns().stream()
                  .map(
                      use ->
                          new ColumnUse(
                              use.column(), opposite.getOrDefault(use.role(), use.role())))
                  .sorted(Comparator.comparing(ColumnUse::role))
                  .toList());
    };
  }

  private static String nameOf(String separator) {
    return SEPARATOR_NAMES.getOrDefault(separator, separator);
  }

  private Control control(
      String key,
      String label,
      Stream<String> values,
      UnaryOperator<String> labels,
      String chosen,
      BiFunction<TableMapping, String, TableMapping> answer) {
    return new Control(
        table.key(key),
        label,
        values
            .distinct()
            .map(
                value ->
                    table.option(value, labels.apply(value), before -> answer.apply(before, value)))
            .toList(),
        chosen);
  }
}
