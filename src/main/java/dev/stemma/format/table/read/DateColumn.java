package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Meanings;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.source.Row;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;

/** Reads a table's dates. Only the whole column can show whether days or months come first. */
final class DateColumn {
  private final TableReading reading;
  private final int column;
  private final Set<Meanings.DateOrder> orders = EnumSet.noneOf(Meanings.DateOrder.class);
  private final Noticed eitherWay = new Noticed();
  private final Noticed shortYears = new Noticed();
  private final Noticed noDates = new Noticed();
  private boolean isOrderSought;

  DateColumn(TableReading reading, ColumnRole role) {
    this.reading = reading;
    column = reading.column(role);
    Optional.ofNullable(reading.mapping().meanings().dates()).ifPresent(orders::add);
    isOrderSought = !orders.isEmpty();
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
        orders.add(first > second ? Meanings.DateOrder.DAY_FIRST : Meanings.DateOrder.MONTH_FIRST);
      }
      if (first != second) {
        eitherWay.add(reading.grid().cell(row, column));
      }
    }
  }

  private boolean isOrderOpen() {
    return !eitherWay.isEmpty() && orders.size() != 1;
  }

  Optional<PartialDate> in(Row row) {
    String written = column < 0 ? "" : written(row);
    if (!isOrderSought && PartialDate.YEAR_LAST.matcher(written).matches()) {
      isOrderSought = true;
      reading.forEachRow(this::noteOrder);
    }
    if (written.isEmpty() || isOrderOpen()) {
      return Optional.empty();
    }
    if (!row.stored().containsKey(column) && !written.equals(row.cell(column))) {
      shortYears.add(reading.grid().cell(row, column));
    }
    Optional<PartialDate> date =
        PartialDate.parse(written, orders.contains(Meanings.DateOrder.DAY_FIRST));
    if (date.isEmpty()) {
      noDates.add(reading.grid().cell(row, column));
    }
    return date;
  }

  void ask(Questions questions) {
    if (isOrderOpen()) {
      BiFunction<Meanings.DateOrder, String, Control.Option> first =
          (order, label) ->
              questions.option(
                  order,
                  label,
                  mapping -> mapping.withMeanings(meanings -> meanings.withDates(order)));
      questions.ask(
          "dates",
          Question.Weight.NO_READING,
          eitherWay,
          orders.isEmpty()
              ? eitherWay.quoted()
                  + " could be day-first or month-first, and no date in the column settles it."
              : "this column has both day-first and month-first dates.",
          List.of(
              questions.control(
                  "dates",
                  "Which comes first?",
                  List.of(
                      first.apply(Meanings.DateOrder.DAY_FIRST, "The day"),
                      first.apply(Meanings.DateOrder.MONTH_FIRST, "The month")),
                  "")));
    }
    // A column of years has "in press" too often to be refused for it.
    questions.confirm(
        "no-dates",
        reading.grid().word(column).endsWith("year")
            ? Question.Weight.PLAUSIBLE
            : Question.Weight.NO_READING,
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
