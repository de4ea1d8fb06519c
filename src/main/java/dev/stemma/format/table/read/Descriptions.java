package dev.stemma.format.table.read;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.source.Row;
import java.util.SortedMap;

/** Reads the columns that describe a row's item. */
final class Descriptions {
  private final TableReading reading;
  private final DateColumn dates;
  private final DateColumn searches;
  private final int label;
  private final int subject;
  private final int url;

  Descriptions(TableReading reading) {
    this.reading = reading;
    dates = new DateColumn(reading, ColumnRole.DATE);
    searches = new DateColumn(reading, ColumnRole.SEARCHED);
    label = reading.column(ColumnRole.LABEL);
    subject = reading.column(ColumnRole.SUBJECT);
    url = reading.column(ColumnRole.URL);
  }

  /** False if the item has been described otherwise. That stands. */
  @CanIgnoreReturnValue
  boolean apply(Row row, Item item) {
    NameCells names = reading.names();
    SortedMap<String, String> remarks = reading.remarks(row);
    if (!names.text(row.cell(url)).isEmpty()) {
      remarks.put("url", row.cell(url));
    }
    var description =
        new Description(
            names.text(row.cell(label)),
            names.text(row.cell(subject)),
            dates.in(row).orElse(null),
            searches.in(row).orElse(null),
            remarks);
    return description.equals(Description.NONE) || item.describe(description);
  }

  void ask(Questions questions) {
    dates.ask(questions);
    searches.ask(questions);
  }
}
