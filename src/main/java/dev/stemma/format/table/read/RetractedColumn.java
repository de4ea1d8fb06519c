package dev.stemma.format.table.read;

import dev.stemma.format.table.bibliography.Update;
import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Mark;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.util.UserText;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

/** The column of any table that says whether a row's item is retracted. */
final class RetractedColumn {
  private final MappedTable table;
  private final int column;
  private final Noticed unclear = new Noticed();

  RetractedColumn(MappedTable table) {
    this.table = table;
    column = IntStream.of(table.roles().with(ColumnRole.RETRACTED)).findFirst().orElse(-1);
  }

  /** Whatever is not plainly a no counts, such as a date or a reason. */
  void read(Row row, Item item) {
    String cell = row.value(column);
    if (cell.isEmpty() || Mark.likely(cell).filter(mark -> mark != Mark.INCLUDED).isPresent()) {
      return;
    }
    boolean plain = Mark.likely(cell).isPresent() || cell.equalsIgnoreCase("retracted");
    LocalDate day =
        PartialDate.parse(cell, true)
            .filter(date -> cell.equals(date.firstDay().toString()))
            .map(PartialDate::firstDay)
            .orElse(null);
    item.update(
        new Standing.Said(
            Update.Nature.RETRACTION,
            day,
            table.source().file()
                + " marks it as retracted"
                + (plain ? "." : ": " + UserText.caption(cell))));
    if (!plain && !PartialDate.mayBeOne(cell)) {
      unclear.add(table.grid().cell(row, column));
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
    Grid grid = table.grid();
    if (column < 0 && table.mapping().layout().hasRoles()) {
      table.roles().undecided().stream()
          .filter(other -> grid.word(other).contains("retract"))
          .findFirst()
          .ifPresent(
              other ->
                  questions.ask(
                      "retracted-column",
                      Question.Weight.PLAUSIBLE,
                      Noticed.at(grid.heading(other)),
                      "the column "
                          + grid.quoted(other)
                          + " may say what is retracted. Unless it is read so, it marks nothing.",
                      List.of(questions.role(other, ""))));
    }
  }
}
