package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.Row;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;

/**
 * Reads the dates of an item sheet. Only the whole column can show whether days or months come
 * first.
 */
final class DateColumn {
  private final TableReading reading;
  private final int column;
  private final Set<Boolean> dayFirst = new HashSet<>();
  private final NoticedCells eitherWay = new NoticedCells();
  private final NoticedCells shortYears = new NoticedCells();
  private final NoticedCells noDates = new NoticedCells();

  DateColumn(TableReading reading) {
    this.reading = reading;
    column = reading.column("date");
    if (reading.mapping().has("dates")) {
      dayFirst.add(reading.mapping().text("dates").equals("day-first"));
    } else if (column >= 0) {
      reading.grid().table().forEachRow(this::noteOrder);
    }
  }

  private String written(Row row) {
    return row.stored()
        .getOrDefault(column, PartialDate.withCentury(reading.names().text(row.cell(column))));
  }

  private void noteOrder(Row row) {
    Matcher date = PartialDate.YEAR_LAST.matcher(written(row));
    if (date.matches()) {
      int first = Integer.parseInt(date.group(1));
      int second = Integer.parseInt(date.group(2));
      if (Math.max(first, second) > 12) {
        dayFirst.add(first > second);
      }
      if (first != second) {
        eitherWay.add(row, column);
      }
    }
  }

  private boolean isOrderOpen() {
    return !eitherWay.isEmpty() && dayFirst.size() != 1;
  }

  Optional<PartialDate> in(Row row) {
    String written = written(row);
    if (written.isEmpty() || isOrderOpen()) {
      return Optional.empty();
    }
    if (!row.stored().containsKey(column) && !written.equals(row.cell(column))) {
      shortYears.add(row, column);
    }
    Optional<PartialDate> date = PartialDate.parse(written, dayFirst.contains(true));
    if (date.isEmpty()) {
      noDates.add(row, column);
    }
    return date;
  }

  void ask() {
    Questions questions = reading.questions();
    if (isOrderOpen()) {
      questions.ask(
          "dates",
          Question.Weight.NO_READING,
          eitherWay,
          dayFirst.isEmpty()
              ? eitherWay.quoted()
                  + " could be day-first or month-first, and no date in the column settles it."
              : "this column has both day-first and month-first dates.",
          List.of(
              questions.setting(
                  "dates",
                  "Which comes first?",
                  List.of(
                      questions.set("dates", "day-first", "The day"),
                      questions.set("dates", "month-first", "The month")),
                  "")));
    }
    questions.confirm(
        "no-dates",
        Question.Weight.NO_READING,
        noDates,
        noDates.quoted()
            + " is no date. Write a year, a month or a day, as in 2019, 2019-06 or 2019-06-30.",
        "Such items have no date");
    questions.confirm(
        "short-years",
        Question.Weight.PLAUSIBLE,
        shortYears,
        "years of two digits were read as Excel reads them, from 1930 to 2029.",
        "That is right");
  }
}
