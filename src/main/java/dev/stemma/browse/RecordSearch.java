package dev.stemma.browse;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.AppliedEdits;
import dev.stemma.model.Kind;
import dev.stemma.model.Match;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Subjects;
import dev.stemma.papers.Identifiers;
import dev.stemma.store.Records;
import dev.stemma.store.SnapshotCache;
import dev.stemma.support.SupportGraphs;
import dev.stemma.util.Json;
import dev.stemma.util.Lazy;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.SearchText;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/**
 * Lists, filters and searches a snapshot's records. Neo4j's text indexes span all snapshots and
 * would slow every import, so the first search indexes the snapshot in memory instead.
 */
public record RecordSearch(Graph graph, SnapshotCache cache, SupportGraphs graphs) {
  private static final int FETCHED_AT_ONCE = 10_000;
  private static final long UNDATED = Long.MIN_VALUE;
  private static final Comparator<Entry> BY_REF = Comparator.comparing(Entry::ref);
  private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[-+:.\\dZ]+");

  private static final SnapshotCache.Sort<Catalogue> CATALOGUE =
      new SnapshotCache.Sort<>("catalogue", catalogue -> 500L * catalogue.entries().size());
  private static final SnapshotCache.Sort<List<Records.KindCount>> KINDS =
      new SnapshotCache.Sort<>("kinds", kinds -> 100L * kinds.size());

  /** {@code subject} is empty for none. Its time is in microseconds: a mere year has a long one. */
  private record Entry(Ref ref, String subject, long earliest, long latest) {}

  /**
   * In order of kind and id. {@code names} has ids and titles, and {@code texts} all that records
   * say.
   */
  private record Catalogue(
      List<Entry> entries,
      List<String> subjects,
      Supplier<TextIndex> names,
      Supplier<TextIndex> texts) {}

  public Page<Records.Listed> list(
      Snapshot snapshot, RecordFilter filter, PageRequest pageRequest) {
    return list(snapshot, filter, pageRequest, Catalogue::texts);
  }

  /** By their ids and titles alone, for someone who is typing a name. */
  public Page<Records.Listed> named(Snapshot snapshot, String typed, PageRequest pageRequest) {
    return list(
        snapshot,
        new RecordFilter(null, null, typed, null, null, null, RecordFilter.Sort.ID),
        pageRequest,
        Catalogue::names);
  }

  /** Those of some records that have all the words, in the order given. */
  public List<Ref> among(Snapshot snapshot, List<Ref> records, String typed) {
    List<String> words = wordsOf(typed);
    if (words.isEmpty()) {
      return records;
    }
    Catalogue catalogue = catalogueOf(snapshot);
    Set<Ref> found =
        having(words, catalogue, Catalogue::texts, textsOfEdits(graphs.editsOf(snapshot)))
            .map(Entry::ref)
            .collect(toSet());
    return records.stream().filter(found::contains).toList();
  }

  /** Those that have what is typed in them. */
  public List<String> subjects(Snapshot snapshot, String typed) {
    String wanted = SearchText.folded(typed.strip());
    return catalogueOf(snapshot).subjects().stream()
        .filter(subject -> SearchText.folded(subject).contains(wanted))
        .toList();
  }

  /** An identifier is looked for without the label or the resolver that it came with. */
  private static List<String> wordsOf(String typed) {
    String id = Identifiers.of(typed.strip());
    return SearchText.foldedWords(id.isEmpty() ? typed : id.replaceFirst("^[a-z]+:", ""));
  }

  /** Does now what the first search would. */
  public void prepare(Snapshot snapshot) {
    requireNonNull(catalogueOf(snapshot).texts().get());
  }

  private Catalogue catalogueOf(Snapshot snapshot) {
    return cache.part(snapshot, CATALOGUE, () -> read(snapshot));
  }

  private Page<Records.Listed> list(
      Snapshot snapshot,
      RecordFilter filter,
      PageRequest pageRequest,
      Function<Catalogue, Supplier<TextIndex>> index) {
    filter.requireKnownIn(snapshot);
    Catalogue catalogue = catalogueOf(snapshot);
    Subjects.requireAmong(filter.subject(), catalogue.subjects());
    List<String> words = wordsOf(requireNonNullElse(filter.text(), ""));
    AppliedEdits edits = graphs.editsOf(snapshot);
    Map<Ref, List<String>> written = textsOfEdits(edits);
    Page<Entry> page =
        Page.of(
            sorted(
                    having(words, catalogue, index, written).filter(admitting(snapshot, filter)),
                    filter.sort())
                .toList(),
            pageRequest);
    BiFunction<Ref, Stream<String>, @Nullable Match> matchIn =
        (record, texts) ->
            words.isEmpty()
                ? null
                : Stream.concat(written.getOrDefault(record, List.of()).stream(), texts)
                    .flatMap(text -> Match.in(text, words.get(0)).stream())
                    .findFirst()
                    .orElse(null);
    Map<Ref, Records.Listed> items = new HashMap<>();
    for (List<Ref> refs : ListUtils.partition(page.map(Entry::ref).items(), FETCHED_AT_ONCE)) {
      for (Row row :
          graph.read(
              Cypher.file("browse/found-records")
                  .with("withBodies", !words.isEmpty())
                  .with("records", snapshot.key().keysOf(refs)),
              each -> each.row("record"))) {
        items.put(
            row.ref(),
            new Records.Listed(
                row.summary(),
                row.has("recordedAt") ? row.instant("recordedAt") : null,
                row.stringOrNull("date"),
                matchIn.apply(row.ref(), textsOf(row))));
      }
      refs.forEach(
          record ->
              edits
                  .added(record)
                  .ifPresent(
                      added ->
                          items.put(
                              record,
                              new Records.Listed(
                                  added, null, null, matchIn.apply(record, Stream.empty())))));
    }
    return new Page<>(
        page.items().stream().flatMap(entry -> Stream.ofNullable(items.get(entry.ref()))).toList(),
        page.total(),
        pageRequest);
  }

  /** The titles of added records, and the notes on any. */
  private static Map<Ref, List<String>> textsOfEdits(AppliedEdits edits) {
    return edits
        .standing()
        .filter(edit -> !edit.content().concernsALink())
        .collect(
            groupingBy(
                edit -> edit.content().about(), mapping(edit -> edit.content().words(), toList())));
  }

  /**
   * In order of kind and id. Each word may be in what the files say of a record, or in what people
   * have written.
   */
  private static Stream<Entry> having(
      List<String> words,
      Catalogue catalogue,
      Function<Catalogue, Supplier<TextIndex>> index,
      Map<Ref, List<String>> written) {
    Function<List<String>, IntStream> inFiles =
        some ->
            some.isEmpty()
                ? IntStream.range(0, catalogue.entries().size())
                : index.apply(catalogue).get().containing(some);
    Stream<Entry> found = inFiles.apply(words).mapToObj(catalogue.entries()::get);
    if (written.isEmpty()) {
      return found;
    }
    Map<List<String>, Set<Integer>> withTheRest = new HashMap<>();
    Stream<Entry> byEdits =
        written.entrySet().stream()
            .flatMap(
                each -> {
                  String text = SearchText.folded(String.join("\n", each.getValue()));
                  List<String> rest = words.stream().filter(word -> !text.contains(word)).toList();
                  var undated = new Entry(each.getKey(), "", UNDATED, UNDATED);
                  int number = Collections.binarySearch(catalogue.entries(), undated, BY_REF);
                  boolean matches =
                      rest.isEmpty()
                          || (rest.size() < words.size()
                              && withTheRest
                                  .computeIfAbsent(
                                      rest, some -> inFiles.apply(some).boxed().collect(toSet()))
                                  .contains(number));
                  return matches
                      ? Stream.of(number < 0 ? undated : catalogue.entries().get(number))
                      : Stream.empty();
                });
    return Stream.concat(found, byEdits).sorted(BY_REF).distinct();
  }

  /**
   * The kinds that files state, then those of outside sources, then what was added. Placeholders
   * are not counted.
   */
  public List<Records.KindCount> countByKind(Snapshot snapshot) {
    List<Records.KindCount> inFiles =
        cache.part(
            snapshot,
            KINDS,
            () ->
                graph.read(
                    Cypher.file("browse/records-by-kind").in(snapshot.key()),
                    row ->
                        new Records.KindCount(
                            row.string("kind"), row.number("count"), row.flag("outside"))));
    int added = graphs.editsOf(snapshot).addedRecords().size();
    return added == 0
        ? inFiles
        : ListUtils.union(inFiles, List.of(new Records.KindCount(Kind.ADDED.name(), added, false)));
  }

  private Catalogue read(Snapshot snapshot) {
    List<Entry> entries = new ArrayList<>();
    Map<String, String> kinds = new HashMap<>();
    Map<String, String> subjects = new HashMap<>();
    graph.stream(
        Cypher.file("browse/listed-records").in(snapshot.key()),
        row -> {
          List<String> texts = row.strings("texts");
          long earliest = row.has("earliest") ? micros(row.instant("earliest")) : UNDATED;
          entries.add(
              new Entry(
                  new Ref(kinds.computeIfAbsent(texts.get(0), same -> same), texts.get(1)),
                  subjects.computeIfAbsent(texts.get(2), same -> same),
                  earliest,
                  earliest + (row.has("days") ? TimeUnit.DAYS.toMicros(row.number("days")) : 0)));
        });

    entries.sort(BY_REF);
    return new Catalogue(
        entries,
        subjects.keySet().stream().filter(subject -> !subject.isEmpty()).sorted().toList(),
        Lazy.of(() -> cache.whole(snapshot, () -> index(snapshot, entries, false))),
        Lazy.of(() -> cache.whole(snapshot, () -> index(snapshot, entries, true))));
  }

  private TextIndex index(Snapshot snapshot, List<Entry> entries, boolean withBodies) {
    return new TextIndex(
        adding ->
            graph.stream(
                Cypher.file("browse/searched-records")
                    .in(snapshot.key())
                    .with("withBodies", withBodies),
                row -> {
                  int number =
                      Collections.binarySearch(
                          entries, new Entry(row.ref(), "", UNDATED, UNDATED), BY_REF);
                  if (number >= 0) {
                    adding.accept(textsOf(row).distinct().collect(joining("\n")), number);
                  }
                }));
  }

  /**
   * A body holds nothing that is restricted or erased: its reader and its eraser have seen to that.
   */
  private static Stream<String> textsOf(Row record) {
    List<String> texts = new ArrayList<>(List.of(record.string("title")));
    if (record.has("body")) {
      addTexts(Json.read(record.string("body")), texts);
    }
    texts.add(record.string("id"));
    texts.addAll(record.strings("spellings"));
    return texts.stream();
  }

  /** Times have filters of their own, and would be most of the index. */
  private static void addTexts(JsonNode value, List<String> texts) {
    if (value.isTextual() && !TIME.matcher(value.asText()).matches()) {
      texts.add(value.asText());
    }
    value.forEach(inner -> addTexts(inner, texts));
  }

  private Predicate<Entry> admitting(Snapshot snapshot, RecordFilter filter) {
    Set<Ref> holders =
        filter.finding() == null
            ? null
            : new HashSet<>(
                graph.read(
                    Cypher.file("browse/finding-holders")
                        .in(snapshot.key())
                        .with("finding", filter.finding()),
                    Row::ref));
    boolean dated = filter.from() != null || filter.until() != null;
    long from = filter.from() == null ? UNDATED + 1 : micros(filter.from());
    long until = filter.until() == null ? Long.MAX_VALUE : micros(filter.until());
    return entry ->
        (filter.kind() == null || filter.kind().equals(entry.ref().kind()))
            && (filter.subject() == null || filter.subject().equals(entry.subject()))
            && (!dated || (entry.latest() >= from && entry.earliest() < until))
            && (holders == null || holders.contains(entry.ref()));
  }

  /** Those that lack the value come last. Ties stay in order of kind and id. */
  private static Stream<Entry> sorted(Stream<Entry> entries, RecordFilter.Sort sort) {
    return switch (sort) {
      case ID -> entries;
      case SUBJECT ->
          entries.sorted(
              Comparator.comparing((Entry entry) -> entry.subject().isEmpty())
                  .thenComparing(Entry::subject));
      case OLDEST ->
          entries.sorted(
              Comparator.comparing((Entry entry) -> entry.earliest() == UNDATED)
                  .thenComparingLong(Entry::earliest));
      case NEWEST -> entries.sorted(Comparator.comparingLong(Entry::earliest).reversed());
    };
  }

  private static long micros(Instant time) {
    return Math.max(
        UNDATED + 1, TimeUnit.MICROSECONDS.convert(Duration.between(Instant.EPOCH, time)));
  }
}
