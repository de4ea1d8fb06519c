package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import dev.stemma.format.RecordSink;
import dev.stemma.format.mapping.Preview;
import dev.stemma.format.spreadsheet.table.JsonTable;
import dev.stemma.format.spreadsheet.table.ReferenceList;
import dev.stemma.format.spreadsheet.table.Sheet;
import dev.stemma.format.spreadsheet.table.Table;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.StoredMapping;
import dev.stemma.model.TableAccount;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass over all tables under a mapping: the items that they give, and what is left open. */
final class Reading {
  private final Mapping mapping;
  private final Items items;
  private final StudyLists lists;
  private final Map<MappedTable, Result> results = new HashMap<>();
  private final List<Snapshot.Notice> remarks = new ArrayList<>();
  private final List<Question> aboutAll = new ArrayList<>();

  /** What came of one table. It has no account unless it could be read. */
  record Result(
      List<Question> questions, @Nullable TableAccount account, List<Preview.Sentence> sentences) {}

  Reading(Mapping mapping) {
    this.mapping = mapping;
    items = new Items(new Names(mapping.groups("same")));
    List<MappedTable> references =
        mapping.tables().stream().filter(table -> table.mapping().is(Layout.REFERENCES)).toList();
    lists =
        new StudyLists(
            references.stream().map(table -> (ReferenceList) table.table()).toList(), items);
    // Lists come first, since they say which names are one paper's. What only adds to other tables
    // comes last.
    mapping.tables().stream()
        .sorted(
            Comparator.comparing((MappedTable table) -> !table.mapping().is(Layout.REFERENCES))
                .thenComparing(table -> !table.mapping().givesLinks())
                .thenComparing(table -> table.mapping().is(Layout.RETRACTIONS)))
        .forEach(table -> results.put(table, table.isRead() ? read(table) : skip(table)));
    List<MappedTable> overviews =
        mapping.tables().stream()
            .filter(
                table ->
                    table.mapping().flag("overview")
                        || (table.mapping().is(Layout.MATRIX)
                            && MatrixRows.of(table.mapping()).makeOverview()))
            .toList();
    lists.remark().ifPresent(remark -> remark(references.get(0), remark));
    int pooled = lists.makeOverview() ? 0 : 1;
    if (overviews.size() > pooled) {
      remark(
          overviews.get(pooled),
          "This has a further citation matrix, which was pooled with the first. For an overlap of"
              + " its own, import it by itself.");
    }
    if (items.linkCount() == 0
        && questions().stream()
            .noneMatch(question -> question.weight() == Question.Weight.NO_READING)) {
      aboutAll.add(
          new Question(
              "no-links",
              Question.Weight.NO_READING,
              SourceLocation.startOf(mapping.tables().get(0).table().file()),
              "Read this way, no links came with it. Stemma needs a list of links, a matrix, or"
                  + " items that name what they rest on. The start page has templates.",
              List.of()));
    }
    LookAlikes.among(items, mapping).ifPresent(aboutAll::add);
  }

  private Result read(MappedTable table) {
    var questions = new Questions(table);
    Grid grid = table.grid();
    var checks = new FileChecks(table.mapping(), questions);
    Optional<Grid> readable = checks.before(grid);
    if (readable.isPresent() && !table.isDecided() && !table.guess().isSure()) {
      questions.ask(
          "layout",
          Question.Weight.PROBABLY_WRONG,
          NoticedCells.at(grid.hasHeader() ? grid.header() : grid.sample().get(0), 0),
          table.guess().doubt(),
          List.of());
    }
    if (readable.isEmpty() || lacksColumns(table, grid, questions)) {
      return new Result(questions.all(), null, List.of());
    }
    var reading = new TableReading(table, readable.get(), items, questions);
    boolean linksElsewhere =
        mapping.tables().stream()
            .anyMatch(
                other -> !other.equals(table) && other.isRead() && other.mapping().givesLinks());
    TableAccount account =
        reading.readWith(
            switch (table.mapping().layout().orElseThrow()) {
              case LINKS -> new LinkList(reading);
              case ITEMS -> new ItemSheet(reading, linksElsewhere);
              case REFERENCES -> lists.readerOf(reading);
              case RETRACTIONS -> new RetractionWatch(reading);
              default -> new CitationMatrix(reading);
            },
            checks);
    return new Result(questions.all(), account, reading.sentences());
  }

  private static boolean lacksColumns(MappedTable table, Grid grid, Questions questions) {
    int before = questions.all().size();
    SourceLocation entry = table.entry().orElse(grid.table().place(grid.header(), 0));
    String existing =
        " The columns of %s are %s."
            .formatted(UserText.quote(Tables.titleOf(grid.table())), grid.titles());
    BiConsumer<String, String> refuse =
        (pointer, fault) ->
            questions.add(
                pointer,
                Question.Weight.NO_READING,
                table.entry().isPresent()
                    ? new SourceLocation(entry.file(), entry.pointer() + pointer, 1, 1)
                    : entry,
                fault + existing,
                List.of());
    table
        .missingColumns(grid)
        .forEach(
            (pointer, column) ->
                refuse.accept(
                    pointer,
                    "The mapping's `%s` names the column %s, which is not there."
                        .formatted(
                            JsonPointer.compile(pointer).getMatchingProperty(),
                            UserText.quote(column.asText()))));
    table.mapping().layout().orElseThrow().requiredColumns().stream()
        .filter(key -> !table.mapping().has(key))
        .forEach(key -> refuse.accept("/" + key, "No column is given as `" + key + "`."));
    if (table.mapping().has("from")
        && questions.all().size() == before
        && grid.column(table.mapping().get("from")) == grid.column(table.mapping().get("to"))) {
      refuse.accept("/to", "The mapping's `from` and `to` are the same column.");
    }
    return questions.all().size() > before;
  }

  /** A table that nobody chose to skip is never skipped quietly. */
  private Result skip(MappedTable table) {
    Table source = table.table();
    Guess guess = table.guess();
    var questions = new Questions(table);
    boolean hidden = source instanceof Sheet sheet && sheet.hidden();
    String what =
        source.name().isEmpty()
            ? "This file"
            : (source instanceof Sheet ? "The sheet " : "The list at ")
                + UserText.quote(source.name());
    if (table.mapping().is(Layout.SKIPPED)) {
      remark(table, what + " was skipped, as the mapping says.");
    } else if (!guess.isTabular()
        || (guess.confidence() == Guess.Confidence.NONE
            && (hidden || source instanceof JsonTable))) {
      remark(
          table,
          what
              + (hidden ? " is hidden" : " is no link list, item sheet or citation matrix")
              + ", and was skipped.");
    } else {

      questions.add(
          "skipped",
          Question.Weight.UNREAD,
          SourceLocation.startOf(source.file()),
          what
              + " was skipped: "
              + (hidden
                  ? "it is hidden."
                  : mapping.isGiven()
                      ? "the mapping does not list it."
                      : guess.isSure()
                          ? "it may describe items, or have nothing to do with them."
                          : guess.doubt()),
          List.of(new TableSettings(table).layout()));
    }
    return new Result(questions.all(), null, List.of());
  }

  private void remark(MappedTable table, String message) {
    remarks.add(Snapshot.Notice.remark(table.table().file(), null, message));
  }

  Items items() {
    return items;
  }

  Result of(MappedTable table) {
    return requireNonNull(results.get(table));
  }

  /** The questions that are about no one table. */
  List<Question> aboutAll() {
    return aboutAll;
  }

  List<Question> questions() {
    return Stream.concat(
            mapping.tables().stream().flatMap(table -> of(table).questions().stream()),
            aboutAll.stream())
        .toList();
  }

  void sendTo(RecordSink sink) {
    questions().forEach(question -> sink.notice(question.asNotice()));
    remarks.forEach(sink::notice);
    sink.mapped(
        new StoredMapping(mapping.toJson(), mapping.isGiven()),
        mapping.tables().stream()
            .flatMap(table -> Stream.ofNullable(of(table).account()))
            .toList());
    items.sendTo(sink);
  }
}
