package dev.stemma.decisions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.SnapshotCache;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What people have decided about a snapshot, as entries that are only ever added to. In a store, an
 * entry also holds for every later snapshot, where the same ids mean the same.
 */
public final class DecisionLog {
  static final String WITHDRAWN = "withdrawn";

  private static final int NAME_LIMIT = 200;
  private static final int REASON_LIMIT = 10_000;
  private static final long BYTES_EACH = 600;

  private final Graph graph;
  private final String topic;

  private final SnapshotCache cache;
  private final SnapshotCache.Sort<List<Entry>> sort;

  /** {@code about} says what was decided on, in whatever parts the topic needs. */
  public record Entry(
      List<String> about,
      @Nullable String slot,
      String decision,
      String by,
      String reason,
      Instant at) {}

  /**
   * An entry to be.
   *
   * @param slot the same for entries about successive versions of one thing
   */
  record Draft(List<String> about, @Nullable String slot, String decision, Signature signature) {
    /** What is withdrawn cannot be withdrawn again, by whomever. */
    boolean repeats(@Nullable Entry entry) {
      return entry != null
          && entry.decision().equals(decision)
          && (decision.equals(WITHDRAWN)
              || new Signature(entry.by(), entry.reason()).equals(signature));
    }
  }

  /** Who decides, and why. Both are required. */
  public record Signature(String by, String reason) {
    public static Signature of(@Nullable String by, @Nullable String reason) {
      return new Signature(
          required(by, "who decided (`by`)", NAME_LIMIT),
          required(reason, "why (`reason`)", REASON_LIMIT));
    }

    private static String required(@Nullable String text, String what, int limit) {
      if (text == null || text.isBlank() || text.length() > limit) {
        throw Problem.badRequest(
            "Say " + what + ", in up to " + English.number(limit) + " characters.");
      }
      return text.strip();
    }
  }

  public DecisionLog(Graph graph, SnapshotCache cache, String topic) {
    this.cache = cache;
    sort = new SnapshotCache.Sort<>(topic, entries -> BYTES_EACH * entries.size());
    this.graph = graph;
    this.topic = topic;
  }

  /** The new entry, or the latest one if it says the same. */
  Entry append(Snapshot snapshot, Draft draft) {
    return append(snapshot, List.of(draft)).stream()
        .findFirst()
        .orElseGet(() -> requireNonNull(latest(entries(snapshot)).get(draft.about())));
  }

  /** All or nothing. A draft that repeats the latest entry about the same is left out. */
  synchronized List<Entry> append(Snapshot snapshot, List<Draft> drafts) {
    Map<List<String>, Entry> latest = latest(entries(snapshot));
    // A later snapshot of its store may have been told otherwise, and the new entry holds there
    // too.
    Map<List<String>, Entry> inStore =
        snapshot.store() == null ? latest : latest(entries(snapshot.store()));
    List<Draft> fresh =
        drafts.stream()
            .distinct()
            .filter(
                draft ->
                    !draft.repeats(latest.get(draft.about()))
                        || !draft.repeats(inStore.get(draft.about())))
            .toList();
    return graph.transaction(tx -> append(tx, snapshot, fresh));
  }

  List<Entry> append(Graph.Transaction tx, Snapshot snapshot, List<Draft> drafts) {
    if (snapshot.asRecorded()) {
      throw Problem.badRequest(
          "Nothing can be added to a snapshot as recorded. Open it without `"
              + Snapshot.AS_RECORDED
              + "`.");
    }
    if (drafts.isEmpty()) {
      return List.of();
    }
    List<List<@Nullable Object>> rows =
        drafts.stream()
            .map(
                draft ->
                    Arrays.<@Nullable Object>asList(
                        draft.about(),
                        draft.slot(),
                        draft.decision(),
                        draft.signature().by(),
                        draft.signature().reason()))
            .toList();
    List<Row> written =
        tx.run(
            Cypher.file("decisions/append")
                .in(snapshot.key())
                .with("store", Objects.toString(snapshot.store(), ""))
                .with("scope", snapshot.scope())
                .with("topic", topic)
                .with("rows", rows));
    if (written.isEmpty()) {
      throw Problem.notFound(
          "The snapshot was deleted, or put in a store, just now. Nothing was recorded: open it"
              + " again.");
    }
    return written.stream().map(DecisionLog::entry).toList();
  }

  private static Map<List<String>, Entry> latest(List<Entry> entries) {
    return entries.stream().collect(toMap(Entry::about, entry -> entry, (older, newer) -> newer));
  }

  /** The oldest first. A snapshot that is looked at as recorded has none. */
  public List<Entry> entries(Snapshot snapshot) {
    if (snapshot.asRecorded()) {
      return List.of();
    }
    Map<String, Object> which = which(snapshot.scope(), snapshot.importedAt());
    // Asked each time, so that what another process has added is never missed.
    Row state = graph.readFirst(Cypher.file("decisions/state").with(which)).orElseThrow();
    return state.number("entries") == 0
        ? List.of()
        : cache.part(snapshot, sort, List.of(which, state.asMap()), () -> read(which));
  }

  /** Whichever of its snapshots they were made on. */
  List<Entry> entries(StoreName store) {
    return read(which(store.ledger(), Instant.parse("9999-01-01T00:00:00Z")));
  }

  private Map<String, Object> which(String scope, Instant until) {
    return Map.of("scope", scope, "topic", topic, "importedAt", until.atOffset(ZoneOffset.UTC));
  }

  private List<Entry> read(Map<String, Object> which) {
    return graph.read(Cypher.file("decisions/entries").with(which), DecisionLog::entry);
  }

  private static Entry entry(Row row) {
    Row entry = row.row("entry");
    return new Entry(
        entry.strings("about"),
        entry.stringOrNull("slot"),
        entry.string("decision"),
        entry.string("by"),
        entry.string("reason"),
        entry.instant("at").truncatedTo(ChronoUnit.MILLIS));
  }
}
