package dev.stemma.format.spreadsheet;

import dev.stemma.format.Faults;
import dev.stemma.format.RecordSink;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;

/** Reads a sheet that says more of items than their names. */
final class ItemSheet {
  private ItemSheet() {}

  static void read(Layout layout, Items items, RecordSink sink, Faults faults) {
    Sheet sheet = layout.sheet();
    int id = layout.onlyColumn("id", faults);
    int label = layout.onlyColumn("label", faults);
    int subject = layout.onlyColumn("subject", faults);
    int date = layout.onlyColumn("date", faults);
    Set<Integer> read = Set.copyOf(List.of(id, label, subject, date));
    layout.rows().stream()
        .filter(
            row ->
                !row.dates().containsKey(date)
                    && !Period.withCentury(row.cell(date)).equals(row.cell(date)))
        .limit(1)
        .forEach(
            row ->
                sink.notice(
                    new Snapshot.Notice(
                        sheet.file(),
                        row.number(),
                        "Years of two digits were read as Excel reads them, from 1930 to 2029.")));
    Optional<Boolean> dayFirst = isDayFirst(layout, date, faults);
    for (Sheet.Row row : layout.rows()) {
      String written = dateIn(row, date);
      Optional<Period> period = dayFirst.flatMap(order -> Period.parse(written, order));
      var description =
          new Items.Description(
              row.unlessNa(label),
              row.unlessNa(subject),
              period.orElse(null),
              layout.others(row, read, faults));
      if (row.cell(id).isEmpty()) {
        faults.add(
            sheet.fault(
                row,
                id,
                "`id` is empty. Give the item's name as the links have it, or remove the row."));
      } else if (!written.isEmpty() && period.isEmpty() && dayFirst.isPresent()) {
        faults.add(
            sheet.fault(
                row,
                date,
                Words.quote(written)
                    + " is no date. Write a year, a month or a day, as in 2019, 2019-06 or"
                    + " 2019-06-30."));
      } else if (!items.named(row.cell(id), sheet.place(row, id)).describe(description)) {
        faults.add(
            sheet.fault(
                row,
                id,
                Words.quote(row.cell(id))
                    + " is described differently in an earlier row. Keep one of the two."));
      }
    }
  }

  private static String dateIn(Sheet.Row row, int column) {
    return row.dates().getOrDefault(column, Period.withCentury(row.unlessNa(column)));
  }

  /** Empty, with a fault, unless the column itself shows which way round its dates are. */
  private static Optional<Boolean> isDayFirst(Layout layout, int column, Faults faults) {
    Set<Boolean> shown = new HashSet<>();
    Sheet.Row doubtful = null;
    for (Sheet.Row row : layout.rows()) {
      Matcher date = Period.YEAR_LAST.matcher(dateIn(row, column));
      if (date.matches()) {
        int first = Integer.parseInt(date.group(1));
        int second = Integer.parseInt(date.group(2));
        if (Math.max(first, second) > 12) {
          shown.add(first > second);
        }
        doubtful = doubtful == null && first != second ? row : doubtful;
      }
    }
    if (doubtful == null || shown.size() == 1) {
      return Optional.of(shown.contains(true));
    }
    faults.add(
        layout
            .sheet()
            .fault(
                doubtful,
                column,
                (shown.isEmpty()
                        ? Words.quote(doubtful.cell(column))
                            + " could be day-first or month-first, and no date in the column"
                            + " settles it."
                        : "this column has both day-first and month-first dates.")
                    + " Write them as 2019-06-30."));
    return Optional.empty();
  }
}
