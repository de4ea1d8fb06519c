package dev.stemma.audit;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Change;
import dev.stemma.model.Finding;
import dev.stemma.model.Page;
import dev.stemma.model.Problem;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stores the findings of an audit, and reads them back. */
public final class Findings {
  private static final int BATCH_SIZE = 10_000;
  private static final Cypher WRITE = Cypher.file("write/findings");
  private static final Cypher LIST = Cypher.file("read/findings");
  private static final Cypher ONE = Cypher.file("read/finding");
  private static final Cypher OF_RECORD = Cypher.file("read/findings-of-record");
  private static final Cypher BY_RULE = Cypher.file("read/findings-by-rule");

  private final Graph graph;

  /** Which findings to list. An absent part lets all through. */
  public record Filter(@Nullable String rule, @Nullable Severity severity) {
    public static final Filter NONE = new Filter(null, null);
  }

  /** How many findings one rule gave at one severity. */
  public record RuleCount(String rule, Severity severity, long count) {}

  /** A finding that is new ({@code added}) or gone ({@code removed}). */
  public record FindingChange(Change change, Finding finding) {}

  public Findings(Graph graph) {
    this.graph = graph;
  }

  public void save(SnapshotKey snapshot, List<Finding> findings) {
    for (int start = 0; start < findings.size(); start += BATCH_SIZE) {
      List<Map<String, Object>> rows =
          IntStream.range(start, Math.min(findings.size(), start + BATCH_SIZE))
              .mapToObj(position -> properties(snapshot, findings.get(position), position))
              .toList();
      graph.write(WRITE.with("rows", rows));
    }
  }

  /** The gravest first, then by rule and record. */
  public Page<Finding> list(Snapshot snapshot, Filter filter, Window window) {
    Cypher query =
        LIST.in(snapshot.key())
            .with("rule", filter.rule())
            .with("severity", Objects.toString(filter.severity(), null));
    return graph.readPage(query, window, Findings::finding);
  }

  public Finding get(Snapshot snapshot, String key) {
    return graph
        .readFirst(ONE.in(snapshot.key()).with("key", key))
        .map(row -> finding(row.row("finding")))
        .orElseThrow(
            () ->
                Problem.notFound(
                    "This snapshot has no finding with the key " + Words.quote(key) + "."));
  }

  /** Those that a record holds, and that of the cycle it is in, which another member may hold. */
  public List<Finding> of(Snapshot snapshot, Ref record) {
    return graph.read(OF_RECORD.on(snapshot.key(), record), row -> finding(row.row("finding")));
  }

  /** The findings that only one of the two has, told apart by their keys. */
  public Page<FindingChange> changedSince(Snapshot base, Snapshot snapshot, Window window) {
    return graph.readPage(
        Cypher.file("read/findings-diff").in(snapshot.key()).with("base", base.key().value()),
        window,
        row ->
            new FindingChange(
                row.string("snapshot").equals(base.key().value()) ? Change.REMOVED : Change.ADDED,
                finding(row).abridged()));
  }

  public List<RuleCount> countByRule(Snapshot snapshot) {
    return graph.read(
        BY_RULE.in(snapshot.key()),
        row ->
            new RuleCount(
                row.string("rule"), Severity.parse(row.string("severity")), row.number("count")));
  }

  private static Map<String, Object> properties(
      SnapshotKey snapshot, Finding finding, int position) {
    Map<String, Object> properties = new HashMap<>();
    properties.put("snapshot", snapshot.value());
    properties.put("position", position);
    properties.put("key", finding.key());
    properties.put("rule", finding.rule());
    properties.put("severity", finding.severity().toString());
    properties.put("record", snapshot.keyOf(finding.record()));
    properties.put("kind", finding.record().kind());
    properties.put("id", finding.record().id());
    properties.put("message", finding.message());
    putRefs(properties, "related", finding.related());
    putRefs(properties, "path", finding.path());
    if (finding.place() != null) {
      properties.putAll(Row.propertiesOf(finding.place()));
    }
    return properties;
  }

  /** As two lists side by side, since a property cannot hold a list of maps. */
  private static void putRefs(Map<String, Object> properties, String name, List<Ref> refs) {
    if (!refs.isEmpty()) {
      properties.put(name + "Kinds", refs.stream().map(Ref::kind).toList());
      properties.put(name + "Ids", refs.stream().map(Ref::id).toList());
    }
  }

  private static List<Ref> refs(Row row, String name) {
    List<String> kinds = row.strings(name + "Kinds");
    List<String> ids = row.strings(name + "Ids");
    return IntStream.range(0, ids.size()).mapToObj(i -> new Ref(kinds.get(i), ids.get(i))).toList();
  }

  private static Finding finding(Row row) {
    List<Ref> related = refs(row, "related");
    List<Ref> path = refs(row, "path");
    return new Finding(
        row.string("key"),
        row.string("rule"),
        Severity.parse(row.string("severity")),
        row.ref(),
        related,
        related.size(),
        row.string("message"),
        path,
        path.size(),
        row.place());
  }
}
