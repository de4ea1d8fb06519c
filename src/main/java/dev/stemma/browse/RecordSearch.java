package dev.stemma.browse;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Match;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Subjects;
import dev.stemma.papers.Identifiers;
import dev.stemma.store.Records;
import dev.stemma.store.SnapshotCache;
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
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lists, filters and searches a snapshot's records. Neo4j's text indexes span all snapshots and
 * would slow every import, so the first search indexes the snapshot in memory instead.
 */
public record RecordSearch(Graph graph, SnapshotCache cache) {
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
        catalogue
            .texts()
            .get()
            .containing(words)
            .mapToObj(number -> catalogue.entries().get(number).ref())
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
    Stream<Entry> entries =
        words.isEmpty()
            ? catalogue.entries().stream()
            : index.apply(catalogue).get().containing(words).mapToObj(catalogue.entries()::get);
    Page<Entry> page =
        Page.of(
            sorted(entries.filter(admitting(snapshot, filter)), filter.sort()).toList(),
            pageRequest);
    List<Records.Listed> items = new ArrayList<>();
    for (int start = 0; start < page.items().size(); start += FETCHED_AT_ONCE) {
      List<Ref> refs =
          page.items().stream().skip(start).limit(FETCHED_AT_ONCE).map(Entry::ref).toList();
      for (Row row :
          graph.read(
              Cypher.file("browse/found-records")
                  .with("withBodies", !words.isEmpty())
                  .with("records", snapshot.key().keysOf(refs)),
              each -> each.row("record"))) {
        items.add(
            new Records.Listed(
                row.summary(),
                row.has("recordedAt") ? row.instant("recordedAt") : null,
                row.stringOrNull("date"),
                words.isEmpty()
                    ? null
                    : textsOf(row)
                        .flatMap(text -> Match.in(text, words.get(0)).stream())
                        .findFirst()
                        .orElse(null)));
      }
    }
    return new Page<>(items, page.total(), pageRequest);
  }

  /** The kinds that files state, then those of outside sources. Placeholders are not counted. */
  public List<Records.KindCount> countByKind(Snapshot snapshot) {
    return cache.part(
        snapshot,
        KINDS,
        () ->
            graph.read(
                Cypher.file("browse/records-by-kind").in(snapshot.key()),
                row ->
                    new Records.KindCount(
                        row.string("kind"), row.number("count"), row.flag("outside"))));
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
