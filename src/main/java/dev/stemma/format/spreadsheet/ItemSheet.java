package dev.stemma.format.spreadsheet;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.format.mapping.Setting;
import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** Reads a table that has a row for each item, which may name the items that it rests on. */
final class ItemSheet implements TableReading.RowReader {
  private static final RowTally.Outcome NAMELESS = new RowTally.Outcome("without an id");
  private static final RowTally.Outcome AT_ODDS =
      new RowTally.Outcome("at odds with an earlier row");

  private final TableReading reading;
  private final boolean linksElsewhere;
  private final DateColumn dates;
  private final int id;
  private final int label;
  private final int subject;
  private final int url;
  private final Map<Integer, Relation> links = new LinkedHashMap<>();
  private final Set<Item> described = new LinkedHashSet<>();
  private final NoticedCells nameless = new NoticedCells();
  private final NoticedCells atOdds = new NoticedCells();
  private final NoticedCells unlisted = new NoticedCells();

  /** {@code linksElsewhere} says whether some other table is read for links. */
  ItemSheet(TableReading reading, boolean linksElsewhere) {
    this.reading = reading;
    this.linksElsewhere = linksElsewhere;
    dates = new DateColumn(reading);
    id = reading.column("id");
    label = reading.column("label");
    subject = reading.column("subject");
    url = reading.column("url");
    reading
        .mapping()
        .pairs("links")
        .forEach(
            (column, word) -> {
              Relation relation = Relation.of(word).orElseThrow();
              links.put(
                  reading.grid().column(TextNode.valueOf(column)),
                  reading.mapping().flag("reversed") ? relation.turned() : relation);
            });
  }

  @Override
  public RowTally.Outcome read(Row row) {
    NameCells names = reading.names();
    String name = names.one(row, id);
    if (name.isEmpty()) {
      nameless.add(row, id);
      return NAMELESS;
    }
    Item item = reading.item(name, row, id);
    reading.noteRetraction(row, item);
    if (reading.items().hasPapers() && links.isEmpty() && !item.isLinked()) {
      unlisted.add(row, id);
    }
    SortedMap<String, String> remarks = reading.remarks(row);
    if (!names.text(row.cell(url)).isEmpty()) {
      remarks.put("url", row.cell(url));
    }
    var description =
        new Item.Description(
            names.text(row.cell(label)),
            names.text(row.cell(subject)),
            dates.in(row).orElse(null),
            remarks);
    Optional<Item.Description> earlier =
        description.equals(Item.Description.NONE) ? Optional.empty() : item.describe(description);
    boolean isNew = described.add(item);
    for (Map.Entry<Integer, Relation> link : links.entrySet()) {
      for (String target : names.all(row, link.getKey())) {
        isNew |=
            reading.link(item, link.getValue(), reading.item(target, row, link.getKey()), Map.of());
      }
    }
    if (earlier.filter(first -> !first.equals(description)).isPresent()) {
      atOdds.add(row, id);
      return AT_ODDS;
    }
    return RowTally.Outcome.of(isNew);
  }

  @Override
  public String finish() {
    Grid grid = reading.grid();
    Questions questions = reading.questions();
    Set<Integer> undecided = IntStream.of(reading.roles().undecided()).boxed().collect(toSet());
    var mayLink = new NoticedCells();
    List<Setting> roles = new ArrayList<>();
    ItemSheetGuess.linkColumns(grid, id)
        .filter(undecided::contains)
        .forEach(
            column -> {
              mayLink.add(grid.header(), column);
              roles.add(
                  reading.roles().of(column).choosing(ItemSheetGuess.relationOf(grid, column)));
            });
    questions.ask(
        "link-columns",
        linksElsewhere || !links.isEmpty() ? Question.Weight.PLAUSIBLE : Question.Weight.NO_READING,
        mayLink,
        mayLink.allQuoted()
            + " seems to name other items. It gives links only if the preview or a mapping says"
            + " so.",
        roles);
    dates.ask();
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
        unlisted,
        "no list has "
            + unlisted.allQuoted()
            + ", so what this sheet says of it changes nothing. Name a paper by a DOI or PMID that"
            + " a list gives for it.",
        "It is in no list");
    if (linksElsewhere
        && unlisted.isEmpty()
        && !described.isEmpty()
        && described.stream().noneMatch(Item::isLinked)) {
      questions.confirm(
          "items-without-links",
          Question.Weight.PLAUSIBLE,
          NoticedCells.at(grid.header(), id),
          "no link names any of these items, such as %s, so their dates and subjects check nothing. Another column may hold the names that the links use."
              .formatted(UserText.quote(described.iterator().next().id())),
          "They have no links");
    }
    return "a list of items, named by "
        + grid.quoted(id)
        + (links.isEmpty()
            ? ""
            : ", with links in "
                + links.keySet().stream().map(grid::quoted).collect(joining(", ")));
  }
}
