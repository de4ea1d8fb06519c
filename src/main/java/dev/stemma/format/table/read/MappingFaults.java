package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.ColumnUse;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.MappingJson;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.source.Grid;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What keeps a table from being read at all: a mapping that does not fit its columns. */
final class MappingFaults {
  private MappingFaults() {}

  static List<Question> of(MappedTable table) {
    TableMapping mapping = table.mapping();
    Grid grid = table.grid();
    Map<String, String> faults = new LinkedHashMap<>();
    for (ColumnUse use : table.missingColumns()) {
      faults.put(
          MappingJson.pointerTo(use, mapping),
          "The mapping's `%s` names the column %s, which is not there."
              .formatted(use.role(), UserText.quote(use.column().text())));
    }
    mapping.layout().requiredRoles().stream()
        .filter(role -> !mapping.has(role))
        .forEach(role -> faults.put("/" + role, "No column is given as `" + role + "`."));
    if (faults.isEmpty()
        && mapping.is(Layout.LINKS)
        && mapping.column(ColumnRole.FROM, grid) == mapping.column(ColumnRole.TO, grid)) {
      faults.put("/to", "The mapping's `from` and `to` are the same column.");
    }
    return faults.entrySet().stream()
        .map(
            fault ->
                new Question(
                    table.key(fault.getKey()),
                    Question.Weight.NO_READING,
                    table
                        .entry()
                        .map(
                            entry ->
                                new SourceLocation(
                                    entry.file(), entry.pointer() + fault.getKey(), 1, 1))
                        .orElseGet(() -> grid.heading(0).place()),
                    "%s The columns of %s are %s."
                        .formatted(
                            fault.getValue(), UserText.quote(grid.table().title()), grid.titles()),
                    List.of()))
        .toList();
  }
}
