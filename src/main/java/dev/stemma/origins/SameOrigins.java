package dev.stemma.origins;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.Formats;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.Problem;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.snapshots.Journal;
import dev.stemma.snapshots.Records;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Same-origin decisions. They change what is counted, never a record or a finding. */
public final class SameOrigins {
  private static final String SAME = "same";
  private static final String WITHDRAWN = "withdrawn";

  private final Graph graph;
  private final Journal journal;

  public SameOrigins(Graph graph) {
    this.graph = graph;
    journal = new Journal(graph, "same-origin");
  }

  public SameOrigin declare(Snapshot snapshot, Ref one, Ref other, Journal.Signature signature) {
    if (one.equals(other)) {
      throw Problem.badRequest("Name two different origins.");
    }
    List<Ref> pair = List.of(one, other);
    pair.forEach(ref -> new Records(graph).require(snapshot, ref));
    Set<Ref> origins = originsAmong(snapshot, pair);
    for (Ref ref : pair) {
      if (!origins.contains(ref)) {
        throw Problem.badRequest(
            "The %s is no origin, since it rests on something else. Name two sources at the ends of their paths."
                .formatted(ref));
      }
    }
    return decision(journal.append(snapshot, partsOf(one, other), SAME, signature));
  }

  public SameOrigin withdraw(Snapshot snapshot, Ref one, Ref other, Journal.Signature signature) {
    if (latest(snapshot)
        .noneMatch(
            decision -> partsOf(decision.one(), decision.other()).equals(partsOf(one, other)))) {
      throw Problem.notFound(
          "No decision stands that the %s and the %s are one. See the list of decisions."
              .formatted(one, other));
    }
    return decision(journal.append(snapshot, partsOf(one, other), WITHDRAWN, signature));
  }

  /** Every decision and withdrawal, the oldest first. */
  public List<SameOrigin> trail(Snapshot snapshot) {
    return journal.entries(snapshot).stream().map(SameOrigins::decision).toList();
  }

  /** Those not withdrawn whose two ends are origins in this snapshot. */
  public List<SameOrigin> standing(Snapshot snapshot) {
    List<SameOrigin> latest = latest(snapshot).toList();
    Set<Ref> origins =
        latest.isEmpty()
            ? Set.of()
            : originsAmong(snapshot, latest.stream().flatMap(SameOrigin::both).toList());
    return latest.stream().filter(decision -> decision.both().allMatch(origins::contains)).toList();
  }

  private Stream<SameOrigin> latest(Snapshot snapshot) {
    Map<List<Ref>, SameOrigin> byPair = new LinkedHashMap<>();
    trail(snapshot).forEach(decision -> byPair.put(decision.both().toList(), decision));
    return byPair.values().stream().filter(decision -> !decision.withdrawn());
  }

  private Set<Ref> originsAmong(Snapshot snapshot, List<Ref> refs) {
    Set<String> kinds =
        Formats.of(snapshot.family()).kinds().stream()
            .filter(
                kind -> kind.role() != Kind.Role.AGENT && !kind.has(Kind.Trait.STANDS_FOR_MEMBERS))
            .map(Kind::name)
            .collect(toSet());
    return graph
        .read(
            Cypher.file("read/origins-among").with("records", snapshot.key().keysOf(refs)),
            Row::ref)
        .stream()
        .filter(ref -> kinds.contains(ref.kind()))
        .collect(toSet());
  }

  private static List<String> partsOf(Ref one, Ref other) {
    return Stream.of(one, other).sorted().flatMap(ref -> Stream.of(ref.kind(), ref.id())).toList();
  }

  private static SameOrigin decision(Journal.Entry entry) {
    List<String> parts = entry.about();
    return new SameOrigin(
        new Ref(parts.get(0), parts.get(1)),
        new Ref(parts.get(2), parts.get(3)),
        entry.decision().equals(WITHDRAWN),
        entry.by(),
        entry.reason(),
        entry.at());
  }
}
