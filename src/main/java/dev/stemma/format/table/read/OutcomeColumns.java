package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.model.Tags;

/** Notices a comma among outcomes: "pain, sleep" is two, and "mortality, cardiac" is one. */
final class OutcomeColumns {
  private final Grid grid;
  private final int[] columns;
  private final Noticed commas = new Noticed();

  OutcomeColumns(Grid grid) {
    this.grid = grid;
    columns = grid.columns().filter(column -> Tags.isOutcome(grid.word(column))).toArray();
  }

  void read(Row row) {
    for (int column : columns) {
      if (Tags.splitsAtCommas(row.cell(column))) {
        commas.add(grid.cell(row, column), row.cell(column));
      }
    }
  }

  void ask(Questions questions) {
    questions.confirm(
        "outcome-commas",
        Question.Weight.PLAUSIBLE,
        commas,
        commas.quoted()
            + " was read as several outcomes. If a comma is part of one, put `;` between outcomes,"
            + " or after a single one.",
        "They are several");
  }
}
