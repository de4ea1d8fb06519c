package dev.stemma.audit;

import static java.util.stream.Collectors.toMap;

import dev.stemma.decisions.TriageTrail;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Change;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.Triage;
import dev.stemma.store.Snapshots;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stores the findings of an audit, and reads them back. */
public final class Findings {
  /** How much of a key is enough to name a finding. */
  public static final int SHORT_KEY = 8;

  private static final Cypher WRITE = Cypher.file("audit/save-findings");
  private static final Cypher LIST = Cypher.file("audit/findings");
  private static final Cypher ONE = Cypher.file("audit/finding");
  private static final Cypher OF_RECORD = Cypher.file("audit/findings-of-record");
  private static final Cypher BY_RULE = Cypher.file("audit/findings-by-rule");

  private final Graph graph;

  /** Which findings to list. An absent part lets all through. */
  public record Filter(
      @Nullable String rule, @Nullable Severity severity, Triage.@Nullable Status triage) {
    public static final Filter NONE = new Filter(null, null, null);
  }

  /** How many findings one rule gave at one severity. */
  public record RuleCount(String rule, Severity severity, long count) {}

  /** A finding that is new ({@code added}) or gone ({@code removed}). */
  public record FindingChange(Change change, Finding finding) {}

  public Findings(Graph graph) {
    this.graph = graph;
  }

  public void save(SnapshotKey snapshot, List<Finding> findings) {
    for (List<Integer> positions :
        Graph.batches(IntStream.range(0, findings.size()).boxed().toList())) {
      List<Map<String, Object>> rows =
          positions.stream()
              .map(position -> properties(snapshot, findings.get(position), position))
              .toList();
      graph.write(WRITE.with("rows", rows));
    }
  }

  /** The gravest first, then by rule and record. */
  public Page<Finding> list(Snapshot snapshot, Filter filter, PageRequest pageRequest) {
    Map<String, Triage> marks = marksOn(snapshot);
    if (filter.equals(Filter.NONE)) {
      return new Page<>(
          graph.read(
              Cypher.file("audit/findings-in-order").in(snapshot.key()).within(pageRequest),
              row -> finding(row.row("finding"), marks)),
          snapshot.findings().atLeast(Severity.NOTE),
          pageRequest);
    }
    Cypher query =
        LIST.in(snapshot.key())
            .with("rule", filter.rule())
            .with("severity", Objects.toString(filter.severity(), null))
            .with("triage", Objects.toString(filter.triage(), null))
            .with(
                "statuses",
                marks.entrySet().stream()
                    .collect(
                        toMap(Map.Entry::getKey, mark -> mark.getValue().status().toString())));
    return graph.readPage(query, pageRequest, row -> finding(row, marks));
  }

  /** Streams them all in that order, each with its record's subject if it has one. */
  public void forEach(Snapshot snapshot, BiConsumer<Finding, @Nullable String> action) {
    var snapshots = new Snapshots(graph);
    Map<String, Triage> marks = marksOn(snapshot);
    String predecessor =
        Optional.ofNullable(snapshot.follows())
            .flatMap(snapshots::withId)
            .map(found -> found.key().value())
            .orElse(null);
    graph.stream(
        Cypher.file("audit/all-findings").in(snapshot.key()).with("predecessor", predecessor),
        row -> action.accept(finding(row.row("finding"), marks), row.stringOrNull("subject")));
    snapshots.requireStillThere(snapshot);
  }

  /** The one finding whose key is this, or begins with this. */
  public Finding get(Snapshot snapshot, String key) {
    List<Row> found =
        key.length() < SHORT_KEY ? List.of() : graph.read(ONE.in(snapshot.key()).with("key", key));
    if (found.size() != 1) {
      throw Problem.notFound(
          "No one finding of this snapshot has the key "
              + TextUtils.quote(key)
              + ". Give "
              + SHORT_KEY
              + " characters of it or more.");
    }
    return finding(found.get(0).row("finding"), marksOn(snapshot));
  }

  /** Those that a record holds, and that of the cycle it is in, which another member may hold. */
  public List<Finding> of(Snapshot snapshot, Ref record) {
    Map<String, Triage> marks = marksOn(snapshot);
    return graph.read(
        OF_RECORD.on(snapshot.key(), record), row -> finding(row.row("finding"), marks));
  }

  /** The findings that only one of the two has, told apart by their keys. */
  public Page<FindingChange> changedSince(
      Snapshot base, Snapshot snapshot, PageRequest pageRequest) {
    Map<String, Triage> marks = new HashMap<>(marksOn(base));
    marks.putAll(marksOn(snapshot));
    Page<FindingChange> changes =
        graph.readPage(
            Cypher.file("audit/findings-diff").in(snapshot.key()).with("base", base.key().value()),
            pageRequest,
            row ->
                new FindingChange(
                    row.string("snapshot").equals(base.key().value())
                        ? Change.REMOVED
                        : Change.ADDED,
                    finding(row, marks).abridged()));
    List.of(base, snapshot).forEach(new Snapshots(graph)::requireStillThere);
    return changes;
  }

  /**
   * A few findings of different rules: the gravest, and of those the ones that involve the most.
   */
  public List<Finding> worthALook(Snapshot snapshot, int count) {
    Map<String, Triage> marks = marksOn(snapshot);
    return graph.read(
        Cypher.file("audit/findings-worth-a-look").in(snapshot.key()).with("limit", count),
        row -> finding(row.row("finding"), marks));
  }

  private Map<String, Triage> marksOn(Snapshot snapshot) {
    return new TriageTrail(graph).latestByKey(snapshot);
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

  private static Finding finding(Row row, Map<String, Triage> marks) {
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
        row.place(),
        marks.get(row.string("key")));
  }
}
