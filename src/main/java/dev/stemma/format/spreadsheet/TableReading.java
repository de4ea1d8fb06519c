package dev.stemma.format.spreadsheet;

import dev.stemma.format.mapping.Preview;
import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.model.TableAccount;
import dev.stemma.util.UserText;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** One pass over a table, with what the readers of all layouts share. */
final class TableReading {
  private static final int SENTENCES = 3;

  private final MappedTable table;
  private final Grid grid;
  private final Items items;
  private final Questions questions;
  private final NameCells names;
  private final int[] remarks;
  private final RetractedColumn retracted;
  private final int lastHeaded;
  private final Set<Preview.Sentence> sentences = new LinkedHashSet<>();
  private final NoticedCells unheaded = new NoticedCells();

  /** Reads the rows of one layout. */
  interface RowReader {
    RowTally.Outcome read(Row row);

    /** Asks what the rows left open, and ends the sentence "It was read as ...". */
    String finish();
  }

  TableReading(MappedTable table, Grid grid, Items items, Questions questions) {
    this.table = table;
    this.grid = grid;
    this.items = items;
    this.questions = questions;
    names = new NameCells(table.mapping(), grid);
    remarks = new ColumnRoles(table, grid).remarks();
    retracted = new RetractedColumn(new ColumnRoles(table, grid).retracted());
    lastHeaded = grid.hasHeader() ? grid.header().filled().max().orElse(0) : Integer.MAX_VALUE;
  }

  TableAccount readWith(RowReader reader, FileChecks checks) {
    var tally = new RowTally(grid.table());
    Row header = grid.header();
    int[] unnamed = roles().unnamed();
    var above = new RowTally.Outcome("above the header");
    grid.table()
        .forEachRow(
            row -> {
              if (row.number() <= header.number()) {
                tally.add(row, row.number() == header.number() ? RowTally.Outcome.HEADER : above);
              } else if (row.cells().equals(header.cells())) {
                // As where two lists were joined.
                tally.add(row, RowTally.Outcome.REPEATED);
              } else {
                checks.watch(grid, row);
                if (!grid.isJson() && (unnamed.length > 0 || row.cells().size() - 1 > lastHeaded)) {
                  row.filled()
                      .filter(column -> column > lastHeaded || ArrayUtils.contains(unnamed, column))
                      .limit(1)
                      .forEach(column -> unheaded.add(row, column));
                }
                tally.add(row, reader.read(row));
              }
            });
    checks.after();
    if (table.mapping().columns().values().stream()
        .noneMatch(column -> grid.column(column) > lastHeaded)) {
      questions.confirm(
          "cells-without-header",
          Question.Weight.NO_READING,
          unheaded,
          "this cell has no header. Give its column one, or if a name was split at its separator,"
              + " put the name in double quotes.",
          "Leave such cells out");
    }
    names.ask(questions, items);
    askAboutRetractions();
    return tally.account(reader.finish());
  }

  private void askAboutRetractions() {
    retracted.ask(questions);
    if (!mapping().isFixed() && roles().retracted() < 0) {
      IntStream.of(roles().undecided())
          .filter(column -> grid.word(column).contains("retract"))
          .limit(1)
          .forEach(
              column ->
                  questions.ask(
                      "retracted-column",
                      Question.Weight.PLAUSIBLE,
                      NoticedCells.at(grid.header(), column),
                      "the column "
                          + grid.quoted(column)
                          + " may say what is retracted. Unless it is read so, it marks nothing.",
                      List.of(roles().of(column))));
    }
  }

  TableMapping mapping() {
    return table.mapping();
  }

  boolean isDecided() {
    return table.isDecided();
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
    return new ColumnRoles(table, grid);
  }

  TableSettings settings() {
    return new TableSettings(table);
  }

  List<Preview.Sentence> sentences() {
    return List.copyOf(sentences);
  }

  /** The column that the mapping names under this key. */
  int column(String key) {
    return grid.column(mapping().get(key));
  }

  Item item(String name, Row row, int column) {
    return items.named(name, () -> grid.table().place(row, column));
  }

  /** Takes what the row says of whether this, its item, is retracted. */
  void noteRetraction(Row row, Item item) {
    retracted.read(row, item, grid.table());
  }

  /** False if there was such a link. */
  boolean link(Item from, Relation relation, Item to, Map<String, String> details) {
    Item start = relation.reversed() ? to : from;
    Item end = relation.reversed() ? from : to;
    if (sentences.size() < SENTENCES) {
      sentences.add(
          new Preview.Sentence(
              UserText.caption(start.id()),
              UserText.caption(relation.verb()),
              UserText.caption(end.id())));
    }
    return start.link(relation, end, details);
  }

  /** A row's cells that are only kept, by their headers. */
  SortedMap<String, String> remarks(Row row) {
    SortedMap<String, String> kept = new TreeMap<>();
    for (int column : remarks) {
      if (!names.text(row.cell(column)).isEmpty()) {
        kept.merge(grid.word(column), row.cell(column), (one, other) -> one + "; " + other);
      }
    }
    return kept;
  }
}
