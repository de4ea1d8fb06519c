package dev.stemma.decisions;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Snapshots;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What people have decided about a snapshot, as entries that are only ever added to. In a store, an
 * entry also holds for every later snapshot, where the same ids mean the same.
 */
public final class DecisionLog {
  private static final int NAME_LIMIT = 200;
  private static final int REASON_LIMIT = 10_000;

  private final Graph graph;
  private final String topic;

  /** {@code about} says what was decided on, in whatever parts the topic needs. */
  public record Entry(List<String> about, String decision, String by, String reason, Instant at) {}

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
            "Say " + what + ", in up to " + TextUtils.number(limit) + " characters.");
      }
      return text.strip();
    }
  }

  public DecisionLog(Graph graph, String topic) {
    this.graph = graph;
    this.topic = topic;
  }

  public Entry append(Snapshot snapshot, List<String> about, String decision, Signature signature) {
    Map<String, Object> entry =
        Map.of(
            "scope",
            scopeOf(snapshot),
            "topic",
            topic,
            "since",
            snapshot.importedAt().atOffset(ZoneOffset.UTC),
            "about",
            about,
            "decision",
            decision,
            "by",
            signature.by(),
            "reason",
            signature.reason());
    return graph
        .write(Cypher.file("decisions/append").in(snapshot.key()).with("entry", entry))
        .stream()
        .findFirst()
        .map(DecisionLog::entry)
        .orElseThrow(() -> Snapshots.deleted(snapshot));
  }

  /** The oldest first. */
  public List<Entry> entries(Snapshot snapshot) {
    return graph.read(
        Cypher.file("decisions/entries")
            .with("scope", scopeOf(snapshot))
            .with("topic", topic)
            .with("importedAt", snapshot.importedAt().atOffset(ZoneOffset.UTC)),
        DecisionLog::entry);
  }

  private static String scopeOf(Snapshot snapshot) {
    return snapshot.store() == null ? snapshot.key().value() : snapshot.store().ledger();
  }

  private static Entry entry(Row row) {
    Row entry = row.row("entry");
    return new Entry(
        entry.strings("about"),
        entry.string("decision"),
        entry.string("by"),
        entry.string("reason"),
        entry.instant("at").truncatedTo(ChronoUnit.MILLIS));
  }
}
