package dev.stemma.format.spreadsheet.table;

import dev.stemma.format.spreadsheet.reference.Reference;
import dev.stemma.model.SourceLocation;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A list of references as a table, with a row for each entry. */
public record ReferenceList(String file, List<Reference> references) implements Table {
  public static final List<String> COLUMNS =
      List.of("Title", "Authors", "Year", "DOI", "PMID", "Trial");

  @Override
  public String name() {
    return "";
  }

  @Override
  public List<Row> sample() {
    return rows().limit(SAMPLE_ROWS).toList();
  }

  @Override
  public void forEachRow(Consumer<Row> action) {
    rows().forEach(action);
  }

  private Stream<Row> rows() {
    return IntStream.range(0, references.size())
        .mapToObj(
            index -> {
              Reference entry = references.get(index);
              return new Row(
                  index + 1,
                  List.of(
                      entry.title(),
                      String.join("; ", entry.authors()),
                      entry.year(),
                      entry.doi(),
                      entry.pmid(),
                      entry.registered().isEmpty()
                          ? entry.study()
                          : String.join("; ", entry.registered())));
            });
  }

  public Reference entry(Row row) {
    return references.get(row.number() - 1);
  }

  @Override
  public SourceLocation place(Row row, int column) {
    return new SourceLocation(file, "", row.number() == 0 ? 1 : entry(row).line(), 1);
  }

  @Override
  public String nameOf(Row row, int column) {
    return "Line " + place(row, column).line();
  }
}
