package dev.stemma.audit;

import static java.util.stream.Collectors.toSet;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.decisions.Marks;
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
import dev.stemma.model.Subjects;
import dev.stemma.model.Triage;
import dev.stemma.store.Records;
import dev.stemma.store.SnapshotCache;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Stores;
import dev.stemma.util.Enums;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;
import org.jspecify.annotations.Nullable;

/** Stores the findings of an audit, and reads them back. */
public record Findings(
    Graph graph, Snapshots snapshots, Records records, TriageTrail triage, SnapshotCache cache) {
  /** How much of a key is enough to name a finding. */
  public static final int SHORT_KEY = 8;

  private static final SnapshotCache.Sort<FindingIndex> INDEX =
      new SnapshotCache.Sort<>("findings", index -> 800L * index.entries().size());
  private static final Cypher WRITE = Cypher.file("audit/save-findings");
  private static final Cypher LIST = Cypher.file("audit/findings");
  private static final Cypher ONE = Cypher.file("audit/finding");
  private static final Cypher OF_RECORD = Cypher.file("audit/findings-of-record");
  private static final Cypher BY_RULE = Cypher.file("audit/findings-by-rule");

  /** How many findings one rule gave at one severity. */
  public record RuleCount(String rule, Severity severity, long count) {
    public boolean isLeak() {
      return rule.equals(Finding.LEAK) && severity == Severity.ERROR;
    }
  }

  /** A finding that is new ({@code added}) or gone ({@code removed}). */
  public record FindingChange(Change change, Finding finding) {}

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
  public Page<Finding> list(Snapshot snapshot, FindingFilter filter, PageRequest pageRequest) {
    if (filter.equals(FindingFilter.NONE)) {
      Marks marks = triage.marksOn(snapshot);
      return new Page<>(
          graph.read(
              Cypher.file("audit/findings-in-order").in(snapshot.key()).within(pageRequest),
              row -> finding(row.row("finding"), marks)),
          snapshot.findings().atLeast(Severity.NOTE),
          pageRequest);
    }
    return list(snapshot, queue(snapshot, filter), pageRequest);
  }

  public Page<Finding> list(Snapshot snapshot, FindingQueue queue, PageRequest pageRequest) {
    Page<Integer> positions = queue.positions(pageRequest);
    return new Page<>(
        graph.read(
            LIST.in(snapshot.key()).with("positions", positions.items()),
            row -> finding(row.row("finding"), queue.marks())),
        positions.total(),
        pageRequest);
  }

  public FindingQueue queue(Snapshot snapshot, FindingFilter filter) {
    Optional.ofNullable(filter.rule()).ifPresent(rule -> RuleCatalog.requireKnown(rule, snapshot));
    String subject = filter.subject();
    // A finding may be about a record that only the predecessor has.
    if (subject != null
        && indexOf(snapshot).entries().stream()
            .noneMatch(entry -> subject.equals(entry.subject()))) {
      Subjects.requireAmong(subject, records.subjects(snapshot, null));
    }
    return new FindingQueue(
        indexOf(snapshot),
        withCauseResolved(snapshot, filter),
        triage.marksOn(snapshot),
        () -> before(snapshot).map(earlier -> indexOf(earlier).keys()).orElse(Set.of()));
  }

  /** A misspelt cause must not pass for one that has no findings. */
  private FindingFilter withCauseResolved(Snapshot snapshot, FindingFilter filter) {
    String cause = filter.cause();
    if (cause == null || cause.equals(FindingFilter.NO_CAUSE)) {
      return filter;
    }
    Stream<Ref> causes =
        indexOf(snapshot).entries().stream().flatMap(entry -> Stream.ofNullable(entry.cause()));
    return filter.withCause(records.resolveTyped(snapshot, cause, causes));
  }

  /** Within a queue, which need no longer hold the finding itself. */
  public FindingQueue.Neighbours around(Snapshot snapshot, Finding finding, FindingFilter filter) {
    return queue(snapshot, filter)
        .around(
            indexOf(snapshot).entries().stream()
                .filter(entry -> entry.key().equals(finding.key()))
                .findFirst()
                .orElseThrow()
                .position());
  }

  /** How many findings are new in the later one. */
  public long countNew(Snapshot earlier, Snapshot later) {
    return SetUtils.difference(indexOf(later).keys(), indexOf(earlier).keys()).size();
  }

  /** How many of the earlier one's findings the same rule no longer has on the same record. */
  public long countGone(Snapshot earlier, Snapshot later) {
    Set<String> slots = slotsOf(later);
    return indexOf(earlier).entries().stream()
        .filter(entry -> !slots.contains(entry.slot()))
        .count();
  }

  /** Those of them that someone had confirmed. */
  List<Finding> confirmedAndGone(Snapshot earlier, Snapshot later) {
    Set<String> slots = slotsOf(later);
    return list(
            earlier,
            new FindingFilter(null, null, Triage.Status.CONFIRMED, null, null, null, null),
            PageRequest.ALL)
        .items()
        .stream()
        .filter(
            finding ->
                later.rules().contains(finding.rule())
                    && !slots.contains(Marks.slotOf(finding.rule(), finding.record())))
        .toList();
  }

  private Set<String> slotsOf(Snapshot snapshot) {
    return indexOf(snapshot).entries().stream().map(FindingIndex.Entry::slot).collect(toSet());
  }

  /** How many of those went only because the ledger has since come to expect a rewritten record. */
  public long countAcceptedAsIs(Snapshot earlier, Snapshot later) {
    return graph
        .readFirst(
            Cypher.file("audit/accepted-as-is")
                .in(later.key())
                .with("base", earlier.key().value())
                .with("rule", Stores.ID_REUSED))
        .orElseThrow()
        .number("records");
  }

  private Optional<Snapshot> before(Snapshot snapshot) {
    return Optional.ofNullable(snapshot.changes())
        .map(
            changes ->
                snapshots
                    .withId(changes.base())
                    .orElseThrow(
                        () ->
                            Problem.badRequest(
                                "The snapshot before this one has been deleted, so new findings"
                                    + " cannot be told from known ones.")));
  }

  /** Does now what the first filter would. */
  public void prepare(Snapshot snapshot) {
    indexOf(snapshot);
  }

  @CanIgnoreReturnValue
  private FindingIndex indexOf(Snapshot snapshot) {
    return cache.part(
        snapshot,
        INDEX,
        () ->
            FindingIndex.of(
                graph.read(
                    Cypher.file("audit/queued-findings")
                        .in(snapshot.key())
                        .with("predecessor", predecessorKey(snapshot)),
                    row -> row.row("finding"))));
  }

  private @Nullable String predecessorKey(Snapshot snapshot) {
    return Optional.ofNullable(snapshot.follows())
        .flatMap(snapshots::withId)
        .map(found -> found.key().value())
        .orElse(null);
  }

  static Problem noSuchKey(String key) {
    return Problem.notFound(
        "No one finding of this snapshot has the key "
            + UserText.quote(key)
            + ". Give "
            + SHORT_KEY
            + " characters of it or more.");
  }

  /** Streams them all in that order, each with its record's subject if it has one. */
  public void forEach(Snapshot snapshot, BiConsumer<Finding, @Nullable String> action) {
    Marks marks = triage.marksOn(snapshot);
    graph.stream(
        Cypher.file("audit/all-findings")
            .in(snapshot.key())
            .with("predecessor", predecessorKey(snapshot)),
        row -> action.accept(finding(row.row("finding"), marks), row.stringOrNull("subject")));
    snapshots.requireStillThere(snapshot);
  }

  /** The one finding whose key is this, or begins with this. */
  public Finding get(Snapshot snapshot, String key) {
    List<Row> found =
        key.length() < SHORT_KEY ? List.of() : graph.read(ONE.in(snapshot.key()).with("key", key));
    if (found.size() != 1) {
      throw noSuchKey(key);
    }
    return finding(found.get(0).row("finding"), triage.marksOn(snapshot));
  }

  /** Those that a record holds, and that of the cycle it is in, which another member may hold. */
  public List<Finding> of(Snapshot snapshot, Ref record) {
    Marks marks = triage.marksOn(snapshot);
    return graph.read(
        OF_RECORD.on(snapshot.key(), record), row -> finding(row.row("finding"), marks));
  }

  /** The findings that only one of the two has, told apart by their keys. */
  public Page<FindingChange> changedSince(
      Snapshot base, Snapshot snapshot, PageRequest pageRequest) {
    var marks = new Marks(new HashMap<>(triage.marksOn(base).byKey()), Map.of());
    marks.byKey().putAll(triage.marksOn(snapshot).byKey());
    Page<Map.Entry<Change, Integer>> page =
        Page.of(
            Stream.concat(
                    positionsOnlyIn(snapshot, base)
                        .map(position -> Map.entry(Change.ADDED, position)),
                    positionsOnlyIn(base, snapshot)
                        .map(position -> Map.entry(Change.REMOVED, position)))
                .toList(),
            pageRequest);
    List<FindingChange> changes = new ArrayList<>();
    for (Change change : List.of(Change.ADDED, Change.REMOVED)) {
      List<Integer> positions =
          page.items().stream()
              .filter(each -> each.getKey() == change)
              .map(Map.Entry::getValue)
              .toList();
      changes.addAll(
          graph.read(
              LIST.in((change == Change.ADDED ? snapshot : base).key())
                  .with("positions", positions),
              row -> new FindingChange(change, finding(row.row("finding"), marks).abridged())));
    }
    List.of(base, snapshot).forEach(snapshots::requireStillThere);
    return new Page<>(changes, page.total(), pageRequest);
  }

  private Stream<Integer> positionsOnlyIn(Snapshot snapshot, Snapshot other) {
    Set<String> known = indexOf(other).keys();
    return indexOf(snapshot).entries().stream()
        .filter(entry -> !known.contains(entry.key()))
        .map(FindingIndex.Entry::position)
        .sorted();
  }

  /**
   * A few findings of different rules: the gravest, and of those the ones that involve the most.
   */
  public List<Finding> worthALook(Snapshot snapshot, int count) {
    Marks marks = triage.marksOn(snapshot);
    return graph.read(
        Cypher.file("audit/findings-worth-a-look").in(snapshot.key()).with("limit", count),
        row -> finding(row.row("finding"), marks));
  }

  public List<String> rulesFound(Snapshot snapshot) {
    return indexOf(snapshot).entries().stream()
        .map(FindingIndex.Entry::rule)
        .distinct()
        .sorted()
        .toList();
  }

  public List<RuleCount> countByRule(Snapshot snapshot) {
    return graph.read(
        BY_RULE.in(snapshot.key()),
        row ->
            new RuleCount(
                row.string("rule"),
                Enums.parse(Severity.class, row.string("severity")),
                row.number("count")));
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

  private static Finding finding(Row row, Marks marks) {
    List<Ref> related = refs(row, "related");
    List<Ref> path = refs(row, "path");
    return marks.appliedTo(
        new Finding(
            row.string("key"),
            row.string("rule"),
            Enums.parse(Severity.class, row.string("severity")),
            row.ref(),
            related,
            related.size(),
            row.string("message"),
            path,
            path.size(),
            row.place(),
            null,
            null));
  }
}
