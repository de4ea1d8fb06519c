package dev.stemma.format.table;

import dev.stemma.format.mapping.Preview;
import dev.stemma.format.mapping.Setting;
import dev.stemma.format.table.bibliography.Reference;
import dev.stemma.format.table.bibliography.ReferenceList;
import dev.stemma.format.table.guess.TableControls;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.read.MappedTable;
import dev.stemma.format.table.read.Reading;
import dev.stemma.format.table.source.Grid;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** The start of each table or list, as the preview shows it. */
final class TableViews {
  private static final int ROWS_SHOWN = 6;
  private static final int COLUMNS_SHOWN = 60;
  private static final List<String> OF_REFERENCES =
      List.of("Title", "Authors", "Year", "Identifiers", "Trial", "References");

  private TableViews() {}

  /** All that it always has. */
  static Stream<Control> controlsOf(MappedTable table) {
    var controls = new TableControls(table);
    Stream<Control> ofColumns =
        table.mapping().layout().hasRoles()
            ? Stream.concat(
                Stream.of(controls.direction()), table.grid().columns().mapToObj(table.roles()::of))
            : Stream.empty();
    return Stream.concat(
        Stream.concat(controls.ofShape().stream(), controls.ofMeaning().stream()), ofColumns);
  }

  /** {@code asked} are the keys of the controls that a question shows. */
  static Preview.TableView of(MappedTable table, Reading.Result result, Set<String> asked) {
    var controls = new TableControls(table);
    List<Setting> settings =
        ListUtils.union(controls.ofShape(), controls.ofMeaning()).stream()
            .map(Control::asSetting)
            .toList();
    if (table.source() instanceof ReferenceList list) {
      return new Preview.TableView(
          list.title(),
          result.account(),
          settings,
          OF_REFERENCES.stream().map(title -> new Preview.Column(title, null)).toList(),
          0,
          list.references().stream().limit(ROWS_SHOWN).map(TableViews::cellsOf).toList(),
          List.of(),
          null);
    }
    Grid grid = table.grid();
    int[] columns = grid.columns().limit(COLUMNS_SHOWN).toArray();
    List<Preview.Sentence> sentences =
        result.aloud().stream()
            .map(
                link -> {
                  Control meaning = link.meaning();
                  return new Preview.Sentence(
                      link.from(),
                      link.verb(),
                      link.to(),
                      meaning == null || asked.contains(meaning.key())
                          ? null
                          : meaning.asSetting());
                })
            .toList();
    return new Preview.TableView(
        grid.table().title(),
        result.account(),
        settings,
        IntStream.of(columns)
            .mapToObj(
                column ->
                    new Preview.Column(
                        UserText.caption(grid.title(column)),
                        table.mapping().layout().hasRoles()
                            ? table.roles().of(column).asSetting()
                            : null))
            .toList(),
        (int) grid.columns().count() - columns.length,
        grid.sample().stream()
            .limit(ROWS_SHOWN)
            .map(
                row ->
                    IntStream.of(columns)
                        .mapToObj(column -> UserText.caption(row.cell(column)))
                        .toList())
            .toList(),
        sentences,
        sentences.isEmpty() ? null : controls.direction().asSetting());
  }

  private static List<String> cellsOf(Reference entry) {
    return Stream.of(
            entry.title(),
            String.join("; ", entry.authors()),
            entry.paper().year(),
            String.join(" ", entry.paper().ids()),
            entry.registered().isEmpty() ? entry.study() : String.join("; ", entry.registered()),
            entry.cited().isEmpty() ? "" : English.number(entry.cited().size()))
        .map(UserText::caption)
        .toList();
  }
}
