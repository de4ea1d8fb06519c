package dev.stemma.format.table.read;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.source.Delimited;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.format.table.source.Table;
import dev.stemma.model.Relation;
import dev.stemma.model.TableAccount;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One pass over a table, with what the readers of all layouts share. */
final class TableReading {
  private static final RowTally.Outcome ABOVE = new RowTally.Outcome("above the header");
  private static final RowTally.Outcome HEADER_AGAIN =
      new RowTally.Outcome("with the header again");

  private final MappedTable table;
  private final Reading.Extent extent;
  private final Items items;
  private final Questions questions;
  private final CellChecks cells;
  private final Grid grid;
  private final NameCells names;
  private final int[] remarks;
  private final RetractedColumn retracted;
  private final OutcomeColumns outcomes;
  private final RowTally tally = new RowTally();
  private final FirstLinks firstLinks = new FirstLinks();
  private final UnlinkedColumns unlinked;
  private final RowReader reader;
  private @Nullable Row misquoted;

  /** The table must have the columns that its mapping names. */
  TableReading(MappedTable table, Reading.Extent extent, Items items) {
    this.table = table;
    this.extent = extent;
    this.items = items;
    cells = new CellChecks(table);
    grid = cells.shown();
    questions =
        new Questions(
            table,
            extent != Reading.Extent.FIRST_ROWS
                || grid.table().sample().size() < Table.SAMPLE_ROWS);
    names = new NameCells(table.mapping(), grid);
    remarks = table.roles().remarks();
    retracted = new RetractedColumn(table);
    outcomes = new OutcomeColumns(table.grid());
    unlinked = new UnlinkedColumns(this);
    reader =
        switch (table.mapping().layout()) {
          case LINKS -> new LinkList(this);
          case ITEMS -> new ItemSheet(this);
          case RETRACTIONS -> new RetractionWatch(this);
          default -> new CitationMatrix(this);
        };
  }

  void readRows() {
    forEachRow(row -> tally.add(row.number(), row.number(), read(row)));
  }

  /** Also those of the header, and above it. */
  void forEachRow(Consumer<Row> action) {
    try {
      if (extent == Reading.Extent.FIRST_ROWS) {
        grid.table().sample().forEach(action);
      } else {
        grid.table().forEachRow(action);
      }
    } catch (Delimited.Misquoted e) {
      misquoted = e.row();
    }
  }

  private RowTally.Outcome read(Row row) {
    if (row.number() < grid.top()) {
      cells.watchAbove(row);
      return ABOVE;
    }
    if (row.number() <= grid.header().number()) {
      return RowTally.Outcome.HEADER;
    }
    outcomes.read(row);
    return grid.isHeader(row)
        ? HEADER_AGAIN
        : cells.pass(
            row,
            shown -> {
              unlinked.watch(shown);
              return reader.read(shown);
            });
  }

  /** Once all tables have been read, since its cells may name the items of any. */
  Reading.Result result() {
    if (misquoted != null) {
      cells.askAboutQuotes(questions, misquoted);
      return Reading.Result.unread(questions.all());
    }
    cells.ask(questions);
    reader.ask(questions);
    cells.askAboutUnheadedCells(questions);
    unlinked.ask(questions);
    names.ask(questions, items);
    retracted.ask(questions);
    outcomes.ask(questions);
    List<Reading.Aloud> aloud = firstLinks.aloud(reader::meaningOf);
    TableAccount account =
        tally.account(
            grid.table(),
            /* network= */ false,
            reader.readAs(),
            mapping().layout().hasRoles() ? roles().fates() : List.of(),
            reader.joined().orElse(null),
            aloud.stream()
                .findFirst()
                .map(link -> "“%s” %s “%s”".formatted(link.from(), link.verb(), link.to()))
                .orElse(null));
    return new Reading.Result(questions.all(), account, aloud);
  }

  MappedTable table() {
    return table;
  }

  TableMapping mapping() {
    return table.mapping();
  }

  Grid grid() {
    return grid;
  }

  Items items() {
    return items;
  }

  Questions questions() {
    return questions;
  }

  NameCells names() {
    return names;
  }

  ColumnRoles roles() {
    return table.roles();
  }

  /** The column that has this role, or -1. */
  int column(ColumnRole role) {
    return mapping().column(role, grid);
  }

  /** The item that a link names. */
  Item end(String name, Row row, int column) {
    return items.end(name, () -> grid.cell(row, column).place());
  }

  /** Takes what the row says of whether this, its item, is retracted. */
  void noteRetraction(Row row, Item item) {
    retracted.read(row, item);
  }

  /** False if there was such a link. {@code word} is the file's, or the header of its column. */
  @CanIgnoreReturnValue
  boolean link(String word, Item from, Relation relation, Item to, Map<String, String> details) {
    Item start = relation.reversed() ? to : from;
    Item end = relation.reversed() ? from : to;
    firstLinks.add(word, start, relation.verb(), end);
    return start.link(relation, end, details);
  }

  /** A row's cells that are only kept, by their headers. */
  SortedMap<String, String> remarks(Row row) {
    SortedMap<String, String> kept = new TreeMap<>();
    for (int column : remarks) {
      if (!grid.word(column).isEmpty() && !names.text(row.cell(column)).isEmpty()) {
        kept.merge(grid.word(column), row.cell(column), (one, other) -> one + "; " + other);
      }
    }
    return kept;
  }

  /** No question turns on them, so only an import holds them. */
  SortedMap<String, String> remarksOnLink(Row row) {
    return extent == Reading.Extent.IMPORT ? remarks(row) : new TreeMap<>();
  }
}
