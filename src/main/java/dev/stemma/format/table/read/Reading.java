package dev.stemma.format.table.read;

import dev.stemma.format.RecordSink;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.MappingJson;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.source.Sheet;
import dev.stemma.format.table.source.Source;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.StoredMapping;
import dev.stemma.model.TableAccount;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass over all tables under a mapping: the items that they give, and what is left open. */
public final class Reading {
  /** The key of the question that a reading without any link raises. */
  public static final String NO_LINKS = "no-links";

  private final MappedFiles files;
  private final Items items;
  private final List<Control> joins;
  private final Map<MappedTable, Result> results = new HashMap<>();
  private final List<Snapshot.Notice> remarks = new ArrayList<>();
  private final List<Question> aboutAll = new ArrayList<>();

  /** How much is read. */
  public enum Extent {
    /** Of each table, and no list: quick enough to try one mapping after another. */
    FIRST_ROWS,
    /** All that a question could turn on. */
    PREVIEW,
    IMPORT
  }

  /** A link, read aloud. {@code meaning} changes all that have its word. */
  public record Aloud(String from, String verb, String to, @Nullable Control meaning) {}

  /** What came of one table. It has no account unless it could be read. */
  public record Result(
      List<Question> questions, @Nullable TableAccount account, List<Aloud> aloud) {
    static Result unread(List<Question> questions) {
      return new Result(questions, null, List.of());
    }
  }

  public Reading(MappedFiles files, Extent extent) {
    this.files = files;
    items = new Items(new Names(files.mapping().same()));
    // Lists come first, since they say which names are one paper's.
    List<MappedTable> references =
        extent == Extent.FIRST_ROWS ? List.of() : tables(mapping -> mapping.layout().isOfPapers());
    Set<String> apart = Set.copyOf(files.mapping().apart());
    var lists = new StudyLists(references, items, apart);
    List<ListReading> ofLists = new ArrayList<>();
    for (MappedTable list : references) {
      var reading = new ListReading(list, lists);
      results.put(list, reading.read());
      reading.remarks().forEach(remark -> remark(list, remark));
      ofLists.add(reading);
    }
    ofLists.forEach(ListReading::applyUpdates);
    lists.remarks().forEach(remark -> remark(references.get(0), remark));
    joins = extent == Extent.PREVIEW ? lists.joins(apart) : List.of();
    readTables(extent);
    remarkOn(Standing::concern, "Under an expression of concern, which is no retraction: ");
    remarkOn(Standing::reinstatement, "Reinstated after a retraction, and so not marked: ");

    tables(mapping -> mapping.is(Layout.SKIPPED))
        .forEach(
            table ->
                remark(table, subjectOf(table.source()) + " was skipped, as the mapping says."));
    tables(TableMapping::makesOverview).stream()
        .skip(lists.makeOverview() ? 0 : 1)
        .limit(1)
        .forEach(
            table ->
                remark(
                    table,
                    "This has a further citation matrix, which was pooled with the first. For an"
                        + " overlap of its own, import it by itself."));
    if (extent != Extent.FIRST_ROWS) {
      askAboutAll();
    }
  }

  private List<MappedTable> tables(Predicate<TableMapping> which) {
    return files.tables().stream().filter(table -> which.test(table.mapping())).toList();
  }

  private void readTables(Extent extent) {
    List<MappedTable> tables =
        new ArrayList<>(
            tables(mapping -> mapping.layout().isRead() && !mapping.layout().isOfPapers()));
    // What only adds to other tables comes last.
    tables.sort(
        Comparator.comparing((MappedTable table) -> !table.mapping().givesLinks())
            .thenComparing(table -> table.mapping().is(Layout.RETRACTIONS)));
    List<TableReading> readings = new ArrayList<>();
    for (MappedTable table : tables) {
      List<Question> faults = MappingFaults.of(table);
      if (faults.isEmpty()) {
        readings.add(new TableReading(table, extent, items));
      } else {
        results.put(table, Result.unread(faults));
      }
    }
    readings.forEach(TableReading::readRows);
    readings.forEach(reading -> results.put(reading.table(), reading.result()));
  }

  private void askAboutAll() {
    if (items.linkCount() == 0
        && !results.isEmpty()
        && questions().stream().noneMatch(question -> question.stops(files.isGiven()))) {
      aboutAll.add(
          new Question(
              NO_LINKS,
              Question.Weight.NO_READING,
              SourceLocation.startOf(files.tables().get(0).source().file()),
              "Read this way, no links came with it. Stemma needs a list of links, a matrix, or"
                  + " items that name what they rest on. The start page has templates.",
              List.of()));
    }
    LookAlikes.among(items, files.mapping()).ifPresent(aboutAll::add);
  }

  /** How a sentence about a table begins. */
  public static String subjectOf(Source source) {
    return source.name().isEmpty()
        ? "This file"
        : (source instanceof Sheet ? "The sheet " : "The list at ") + UserText.quote(source.name());
  }

  private void remark(MappedTable table, String message) {
    remarks.add(Snapshot.Notice.remark(table.source().file(), null, message));
  }

  private void remarkOn(Function<Standing, Optional<Standing.Said>> standing, String lead) {
    List<String> papers =
        items.all().stream()
            .filter(item -> item.standing().flatMap(standing).isPresent())
            .map(item -> UserText.quote(item.shown()))
            .sorted()
            .toList();
    if (!papers.isEmpty()) {
      remark(files.tables().get(0), lead + English.some(papers, 10) + ".");
    }
  }

  /** For each paper whose entries were joined without an identifier. */
  public List<Control> joins() {
    return joins;
  }

  public long records() {
    return items.recordCount();
  }

  public long links() {
    return items.linkCount();
  }

  public Result of(MappedTable table) {
    return results.getOrDefault(table, Result.unread(List.of()));
  }

  public List<Question> questions() {
    return Stream.concat(
            files.tables().stream().flatMap(table -> of(table).questions().stream()),
            aboutAll.stream())
        .toList();
  }

  public void sendTo(RecordSink sink) {
    questions().forEach(question -> sink.notice(question.asNotice(files.isGiven())));
    remarks.forEach(sink::notice);
    sink.mapped(
        new StoredMapping(MappingJson.write(files.mapping()), files.isGiven()),
        files.tables().stream().flatMap(table -> Stream.ofNullable(of(table).account())).toList());
    items.markTooLate();
    items.sendTo(sink);
  }
}
