package dev.stemma.format.table.read;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.JsonTable;
import dev.stemma.format.table.source.Row;
import dev.stemma.model.Relation;
import dev.stemma.util.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a table that has a row for each item, which may name the items that it rests on. */
final class ItemSheet implements RowReader {
  private static final RowTally.Outcome NAMELESS = new RowTally.Outcome("without an id");
  private static final RowTally.Outcome AT_ODDS =
      new RowTally.Outcome("at odds with an earlier row");

  private final TableReading reading;
  private final Grid grid;
  private final Descriptions descriptions;
  private final int id;
  private final Map<Integer, Relation> links = new LinkedHashMap<>();
  private final Map<Integer, Set<Item>> targets = new LinkedHashMap<>();
  private final Map<Integer, ColumnValues> otherNames = new LinkedHashMap<>();
  private final Set<Item> listed = new LinkedHashSet<>();
  private final Noticed nameless = new Noticed();
  private final Noticed atOdds = new Noticed();
  private final Noticed inNoList = new Noticed();
  private final Supplier<JoinCheck> joins;

  ItemSheet(TableReading reading) {
    this.reading = reading;
    grid = reading.grid();
    descriptions = new Descriptions(reading);
    id = reading.column(ColumnRole.ID);
    TableMapping mapping = reading.mapping();
    mapping
        .uses(ColumnRole.LINKS)
        .forEach(
            use -> {
              Relation relation = Relation.of(use.relation()).orElseThrow();
              links.put(
                  use.column().in(grid), mapping.has(Flag.REVERSED) ? relation.turned() : relation);
            });
    Set<Integer> aliases =
        mapping.uses(ColumnRole.ALIAS).map(use -> use.column().in(grid)).collect(toSet());
    IntStream.concat(
            IntStream.of(
                reading.column(ColumnRole.LABEL),
                reading.column(ColumnRole.URL),
                grid.table() instanceof JsonTable json && json.isKeyed() ? 0 : -1),
            Stream.of("id", "label", "title", "name", "url", "doi", "pmid").mapToInt(grid::headed))
        .filter(column -> column >= 0 && column != id && !aliases.contains(column))
        .forEach(column -> otherNames.put(column, new ColumnValues(false)));
    joins = Lazy.of(() -> new JoinCheck(reading, listed, targets));
    noteAliases(aliases, mapping.meanings().positions());
  }

  /** Before any table is read, since a link may name a row that comes after it. */
  private void noteAliases(Set<Integer> aliases, @Nullable Integer first) {
    if (aliases.isEmpty() && first == null) {
      return;
    }
    List<String> ids = new ArrayList<>();
    Map<String, Set<String>> meant = new HashMap<>();
    reading.forEachRow(
        row -> {
          if (row.number() > grid.header().number() && !grid.isHeader(row)) {
            ids.add(row.cell(id));
            aliases.forEach(
                column ->
                    row.values(column)
                        .forEach(
                            alias ->
                                meant
                                    .computeIfAbsent(Names.canonical(alias), key -> new HashSet<>())
                                    .add(row.cell(id))));
          }
        });
    ids.forEach(own -> meant.remove(Names.canonical(own)));
    meant.forEach(
        (alias, rows) -> {
          if (rows.size() == 1) {
            reading.items().letLinksCall(rows.iterator().next(), alias);
          }
        });
    for (int position = 0; first != null && position < ids.size(); position++) {
      reading.items().letLinksCall(ids.get(position), String.valueOf(first + position));
    }
  }

  @Override
  public RowTally.Outcome read(Row row) {
    NameCells names = reading.names();
    String name = names.one(row, id);
    if (name.isEmpty()) {
      nameless.add(grid.cell(row, id));
      return NAMELESS;
    }
    Item item = reading.items().named(name, () -> grid.cell(row, id).place());
    item.list();
    reading.noteRetraction(row, item);
    if (reading.items().hasPapers() && links.isEmpty() && !item.isLinked()) {
      inNoList.add(grid.cell(row, id));
    }
    otherNames.forEach(
        (column, values) -> {
          if (values.wantsMore()) {
            values.addWhole(row.cell(column));
          }
        });
    boolean agrees = descriptions.apply(row, item);
    boolean isNew = listed.add(item);
    for (Map.Entry<Integer, Relation> link : links.entrySet()) {
      for (String target : names.all(row, link.getKey())) {
        Item end = reading.end(target, row, link.getKey());
        // Nobody expects a row for the study that several rows report.
        if (!link.getValue().equals(Relation.REPORTS)) {
          targets.computeIfAbsent(link.getKey(), column -> new LinkedHashSet<>()).add(end);
        }
        isNew |= reading.link(grid.title(link.getKey()), item, link.getValue(), end, Map.of());
      }
    }
    if (!agrees) {
      atOdds.add(grid.cell(row, id));
      return AT_ODDS;
    }
    return RowTally.Outcome.of(isNew);
  }

  @Override
  public void ask(Questions questions) {
    descriptions.ask(questions);
    questions.confirm(
        "rows-without-id",
        Question.Weight.NO_READING,
        nameless,
        grid.quoted(id) + " is empty. Give the item's name as the links have it.",
        "Leave such rows out");
    questions.confirm(
        "first-description",
        Question.Weight.NO_READING,
        atOdds,
        atOdds.quoted() + " is described differently in an earlier row.",
        "The earlier row stands");
    questions.confirm(
        "items-in-no-list",
        Question.Weight.PLAUSIBLE,
        inNoList,
        "no list has "
            + inNoList.allQuoted()
            + ", so what this sheet says of it changes nothing. Name a paper by a DOI or PMID that"
            + " a list gives for it.",
        "It is in no list");
    joins.get().ask(questions, otherNames);
  }

  @Override
  public String readAs() {
    return "a list of items, named by "
        + grid.quoted(id)
        + (links.isEmpty()
            ? ""
            : ", with links in "
                + links.keySet().stream().map(grid::quoted).collect(joining(", ")));
  }

  @Override
  public Optional<String> joined() {
    return joins.get().sentence();
  }
}
