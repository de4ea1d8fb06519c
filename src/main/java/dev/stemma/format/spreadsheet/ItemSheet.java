package dev.stemma.format.spreadsheet;

import dev.stemma.format.InputErrors;
import dev.stemma.format.RecordSink;
import dev.stemma.model.Snapshot;
import dev.stemma.util.TextUtils;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;

/** Reads a sheet that says more of items than their names. */
final class ItemSheet {
  private ItemSheet() {}

  static void read(Layout layout, Items items, RecordSink sink, InputErrors errors) {
    Sheet sheet = layout.sheet();
    int id = layout.onlyColumn("id", errors);
    int label = layout.onlyColumn("label", errors);
    int subject = layout.onlyColumn("subject", errors);
    int date = layout.onlyColumn("date", errors);
    Set<Integer> read = Set.copyOf(List.of(id, label, subject, date));
    layout.rows().stream()
        .filter(
            row ->
                !row.dates().containsKey(date)
                    && !PartialDate.withCentury(row.cell(date)).equals(row.cell(date)))
        .limit(1)
        .forEach(
            row ->
                sink.notice(
                    new Snapshot.Notice(
                        sheet.file(),
                        row.number(),
                        "Years of two digits were read as Excel reads them, from 1930 to 2029.")));
    Optional<Boolean> dayFirst = isDayFirst(layout, date, errors);
    for (Sheet.Row row : layout.rows()) {
      String written = dateIn(row, date);
      Optional<PartialDate> period = dayFirst.flatMap(order -> PartialDate.parse(written, order));
      var description =
          new Items.Description(
              row.unlessNa(label),
              row.unlessNa(subject),
              period.orElse(null),
              layout.others(row, read, errors));
      if (row.cell(id).isEmpty()) {
        errors.add(
            sheet.error(
                row,
                id,
                "`id` is empty. Give the item's name as the links have it, or remove the row."));
      } else if (!written.isEmpty() && period.isEmpty() && dayFirst.isPresent()) {
        errors.add(
            sheet.error(
                row,
                date,
                TextUtils.quote(written)
                    + " is no date. Write a year, a month or a day, as in 2019, 2019-06 or"
                    + " 2019-06-30."));
      } else if (!items.named(row.cell(id), sheet.place(row, id)).describe(description)) {
        errors.add(
            sheet.error(
                row,
                id,
                TextUtils.quote(row.cell(id))
                    + " is described differently in an earlier row. Keep one of the two."));
      }
    }
  }

  private static String dateIn(Sheet.Row row, int column) {
    return row.dates().getOrDefault(column, PartialDate.withCentury(row.unlessNa(column)));
  }

  /** Empty, with an input error, unless the column itself shows which way round its dates are. */
  private static Optional<Boolean> isDayFirst(Layout layout, int column, InputErrors errors) {
    Set<Boolean> shown = new HashSet<>();
    Sheet.Row doubtful = null;
    for (Sheet.Row row : layout.rows()) {
      Matcher date = PartialDate.YEAR_LAST.matcher(dateIn(row, column));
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
    errors.add(
        layout
            .sheet()
            .error(
                doubtful,
                column,
                (shown.isEmpty()
                        ? TextUtils.quote(doubtful.cell(column))
                            + " could be day-first or month-first, and no date in the column"
                            + " settles it."
                        : "this column has both day-first and month-first dates.")
                    + " Write them as 2019-06-30."));
    return Optional.empty();
  }
}
