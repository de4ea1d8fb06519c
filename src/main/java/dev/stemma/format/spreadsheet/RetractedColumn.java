package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.format.spreadsheet.table.Table;
import dev.stemma.util.UserText;
import java.util.Optional;

/** The column of any table that says whether a row's item is retracted. */
final class RetractedColumn {
  private final int column;
  private final NoticedCells unclear = new NoticedCells();

  RetractedColumn(int column) {
    this.column = column;
  }

  /** Whatever is not plainly a no counts, such as a date or a reason. */
  void read(Row row, Item item, Table table) {
    String cell = row.value(column);
    Optional<MatrixCell> mark = MatrixCell.guess(cell);
    if (mark.filter(known -> known != MatrixCell.INCLUDED).isPresent()) {
      return;
    }
    boolean plain = mark.isPresent() || cell.equalsIgnoreCase("retracted");
    item.retract(
        table.file() + " marks it as retracted" + (plain ? "." : ": " + UserText.caption(cell)));
    if (!plain && PartialDate.parse(cell, true).isEmpty()) {
      unclear.add(row, column);
    }
  }

  void ask(Questions questions) {
    questions.confirm(
        "retracted",
        Question.Weight.PLAUSIBLE,
        unclear,
        unclear.allQuoted()
            + " was read as saying that the item is retracted. If it is not, write no or nothing.",
        "It is retracted");
  }
}
