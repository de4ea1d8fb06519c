package dev.stemma.browse;

import static java.util.stream.Collectors.joining;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.store.Snapshots;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lists, filters and searches a snapshot's records. Neo4j's text indexes span all snapshots and
 * would slow every import, so the first search reads what it looks at into memory instead.
 */
public final class RecordSearch {
  private static final int SNAPSHOTS_KEPT = 8;
  private static final int FETCHED_AT_ONCE = 10_000;
  private static final long UNDATED = Long.MIN_VALUE;

  private final Graph graph;
  private final Cache<Snapshot.Edition, Catalogue> catalogues =
      Caffeine.newBuilder()
          .maximumSize(SNAPSHOTS_KEPT)
          .expireAfterAccess(Duration.ofMinutes(30))
          .softValues()
          .build();
  private final Cache<Snapshot.Edition, List<Records.KindCount>> counts =
      Caffeine.newBuilder().maximumSize(1000).build();

  /** {@code subject} is empty for none, and {@code recordedAt} in microseconds. */
  private record Entry(Ref ref, String subject, long recordedAt) {}

  /** In order of kind and id. */
  private record Catalogue(List<Entry> entries, TextIndex texts) {}

  public RecordSearch(Graph graph) {
    this.graph = graph;
  }

  public Page<Records.Listed> list(
      Snapshot snapshot, RecordFilter filter, PageRequest pageRequest) {
    Catalogue catalogue = catalogues.get(snapshot.edition(), key -> read(snapshot));
    Stream<Entry> entries =
        filter.text() == null
            ? catalogue.entries().stream()
            : catalogue
                .texts()
                .containing(filter.text().strip())
                .mapToObj(catalogue.entries()::get);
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
              Cypher.file("store/summaries").with("records", snapshot.key().keysOf(refs)),
              each -> each.row("record"))) {
        items.add(
            new Records.Listed(
                row.summary(), row.has("recordedAt") ? row.instant("recordedAt") : null));
      }
    }
    return new Page<>(items, page.total(), pageRequest);
  }

  /** The kinds that files state, then those of outside sources. Placeholders are not counted. */
  public List<Records.KindCount> countByKind(Snapshot snapshot) {
    return counts.get(
        snapshot.edition(),
        key ->
            graph.read(
                Cypher.file("browse/records-by-kind").in(snapshot.key()),
                row ->
                    new Records.KindCount(
                        row.string("kind"), row.number("count"), row.flag("outside"))));
  }

  private Catalogue read(Snapshot snapshot) {
    List<Map.Entry<Entry, String>> rows = new ArrayList<>();
    Map<String, String> shared = new HashMap<>();
    graph.stream(
        Cypher.file("browse/listed-records").in(snapshot.key()),
        row -> {
          List<String> texts = row.strings("texts");
          var entry =
              new Entry(
                  new Ref(shared.computeIfAbsent(texts.get(0), same -> same), texts.get(1)),
                  shared.computeIfAbsent(texts.get(3), same -> same),
                  row.has("recordedAt") ? micros(row.instant("recordedAt")) : UNDATED);
          rows.add(
              Map.entry(
                  entry,
                  TextIndex.folded(texts.get(1))
                      + "\n"
                      + TextIndex.folded(texts.get(2))
                      + row.strings("spellings").stream()
                          .map(name -> "\n" + TextIndex.folded(name))
                          .collect(joining())));
        });
    new Snapshots(graph).requireStillThere(snapshot);
    rows.sort(Comparator.comparing(row -> row.getKey().ref()));
    return new Catalogue(
        rows.stream().map(Map.Entry::getKey).toList(),
        new TextIndex(rows.stream().map(Map.Entry::getValue).toList()));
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
            && (!dated || (entry.recordedAt() >= from && entry.recordedAt() < until))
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
              Comparator.comparing((Entry entry) -> entry.recordedAt() == UNDATED)
                  .thenComparingLong(Entry::recordedAt));
      case NEWEST -> entries.sorted(Comparator.comparingLong(Entry::recordedAt).reversed());
    };
  }

  private static long micros(Instant time) {
    return Math.max(
        UNDATED + 1, TimeUnit.MICROSECONDS.convert(Duration.between(Instant.EPOCH, time)));
  }
}
