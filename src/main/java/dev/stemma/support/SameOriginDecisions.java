package dev.stemma.support;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.topology.DisjointSets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the trail of same-origin decisions comes to in one snapshot.
 *
 * <p>Being one is a fact about the things themselves, so it passes through a record that this
 * snapshot lacks: two copies of a paper stay one when the list that had a third is dropped.
 */
public final class SameOriginDecisions {
  private static final String GONE = "One of the two is not in this snapshot.";

  private final SupportGraph graph;

  private final DisjointSets<Ref> documents = new DisjointSets<>();
  private final DisjointSets<Ref> origins = new DisjointSets<>();

  /** By the least record of each set of {@link #origins}. */
  private final Map<Ref, String> subjects = new HashMap<>();

  /** The records of this snapshot that have been joined with any other. */
  private final NavigableSet<Ref> joined = new TreeSet<>();

  private final List<SameOrigin.Status> statuses;
  private final Map<Ref, List<Ref>> copies;
  private final Joins joins;

  /** {@code trail} has the oldest first. Of each pair, only the latest entry counts. */
  SameOriginDecisions(SupportGraph graph, List<SameOrigin> trail) {
    this.graph = graph;

    List<SameOrigin> entries = trail.stream().map(this::underNamesNow).toList();
    Map<List<Ref>, Integer> latest = new HashMap<>();
    IntStream.range(0, entries.size()).forEach(i -> latest.put(entries.get(i).both().toList(), i));
    Set<Integer> counting = Set.copyOf(latest.values());
    List<SameOrigin.Status> applied = new ArrayList<>();
    entries.forEach(entry -> applied.add(apply(entry, counting.contains(applied.size()))));
    joinTrialsOfOneStudy();

    copies = joined.stream().collect(groupingBy(documents::leastWith));
    Map<Ref, List<Ref>> ofOneOrigin = joined.stream().collect(groupingBy(origins::leastWith));
    joins = new Joins(groupsAmong(copies), groupsAmong(ofOneOrigin));
    statuses = applied.stream().map(status -> inTheEnd(status, ofOneOrigin)).toList();
  }

  /** Once all are applied, a decision may have come to nothing. */
  private SameOrigin.Status inTheEnd(SameOrigin.Status status, Map<Ref, List<Ref>> ofOneOrigin) {
    SameOrigin entry = status.entry();
    Ref origin = origins.leastWith(entry.one());
    if (status.standing()
        && ofOneOrigin.getOrDefault(origin, List.of()).size() < 2
        && !entry.both().allMatch(graph::has)) {
      return new SameOrigin.Status(entry, false, GONE, true);
    }
    return status.canBeWithdrawn()
            && !entry.decision().joins()
            && origin.equals(origins.leastWith(entry.other()))
        ? new SameOrigin.Status(
            entry, false, "They were decided to be different, yet other decisions join them.", true)
        : status;
  }

  /** A name that now fits several papers is left as it is, like that of a record that is gone. */
  private SameOrigin underNamesNow(SameOrigin entry) {
    List<Ref> both =
        entry
            .both()
            .map(
                record ->
                    graph.namesNow(record).size() == 1 ? graph.namesNow(record).get(0) : record)
            .sorted()
            .toList();
    return new SameOrigin(
        both.get(0), both.get(1), entry.decision(), entry.by(), entry.reason(), entry.at());
  }

  private SameOrigin.Status apply(SameOrigin entry, boolean isLatest) {
    boolean holds = isLatest && entry.decision() != SameOrigin.Decision.WITHDRAWN;
    if (!holds || !entry.decision().joins()) {
      return new SameOrigin.Status(entry, false, null, holds);
    }
    String objection = objectionTo(entry.one(), entry.other()).orElse(null);
    if (objection == null) {
      joinOrigins(entry.one(), entry.other());
      if (entry.decision() == SameOrigin.Decision.COPY) {
        documents.join(entry.one(), entry.other());
      }
    }
    return new SameOrigin.Status(entry, objection == null, objection, true);
  }

  private void joinOrigins(Ref one, Ref other) {
    Optional<String> subject = subjectOf(one).or(() -> subjectOf(other));
    origins.join(one, other);
    subject.ifPresent(known -> subjects.put(origins.leastWith(one), known));
    Stream.of(one, other).filter(graph::has).forEach(joined::add);
  }

  /** Papers of one study that each name one trial name the same, however they call it. */
  private void joinTrialsOfOneStudy() {
    Map<Ref, Ref> trialOf = new HashMap<>();
    for (Ref paper : List.copyOf(joined)) {
      int node = graph.numberOf(paper);
      List<Ref> trials = Members.refs(graph.membersOf(node).on(null));
      if (graph.node(node).publication().isPresent() && trials.size() == 1) {
        Ref first = trialOf.computeIfAbsent(origins.leastWith(paper), study -> trials.get(0));
        if (!differInSubject(first, trials.get(0))) {
          joinOrigins(first, trials.get(0));
        }
      }
    }
  }

  private static List<List<Ref>> groupsAmong(Map<Ref, List<Ref>> sets) {
    return sets.values().stream().filter(set -> set.size() > 1).toList();
  }

  /**
   * Every decision and withdrawal, the oldest first. In a store, some were made on other snapshots.
   */
  public List<SameOrigin.Status> statuses() {
    return statuses;
  }

  /** Those that hold, whether they join two records or part them. */
  public Stream<SameOrigin> holding() {
    return statuses.stream()
        .filter(each -> each.canBeWithdrawn() && each.lapsed() == null)
        .map(SameOrigin.Status::entry);
  }

  /**
   * Whether, of every two of these records, it has been decided that they are one or that they are
   * not.
   */
  synchronized boolean settles(List<Ref> records) {
    List<Ref> sets = records.stream().map(origins::leastWith).distinct().toList();
    long parted =
        holding()
            .map(entry -> entry.both().map(origins::leastWith).collect(toSet()))
            .filter(pair -> pair.size() == 2 && sets.containsAll(pair))
            .distinct()
            .count();
    return 2 * parted == (long) sets.size() * (sets.size() - 1);
  }

  Joins joins() {
    return joins;
  }

  /** The records of this snapshot that are one document with a record, which may itself be gone. */
  public synchronized List<Ref> copiesOf(Ref record) {
    return copies.getOrDefault(
        documents.leastWith(record), Stream.of(record).filter(graph::has).toList());
  }

  /** Why these two may not be joined, if so. It names no record, since a report may not. */
  synchronized Optional<String> objectionTo(Ref one, Ref other) {
    List<Integer> here = Stream.of(one, other).filter(graph::has).map(graph::numberOf).toList();
    if (here.stream().anyMatch(this::putsForwardSupport)) {
      return Optional.of(
          "One of the two is a conclusion, and only what conclusions rest on can be joined.");
    }
    if (here.stream()
            .map(node -> graph.node(node).kind().role() == Kind.Role.AGENT)
            .distinct()
            .count()
        > 1) {
      return Optional.of("One of the two is an actor or a system, and the other is not.");
    }
    return differInSubject(one, other)
        ? Optional.of(
            "The two are about different subjects, or are each one with a record that is.")
        : Optional.empty();
  }

  private boolean differInSubject(Ref one, Ref other) {
    return Stream.of(one, other).flatMap(record -> subjectOf(record).stream()).distinct().count()
        > 1;
  }

  /** Its own, or that of any record with which it is one. */
  private Optional<String> subjectOf(Ref record) {
    return Optional.ofNullable(subjects.get(origins.leastWith(record)))
        .or(() -> Optional.of(record).filter(graph::has).map(here -> graph.node(here).subject()));
  }

  /**
   * In some formats every derived record counts as a conclusion. One that only names its parents
   * and sources, and that another rests on, is also the middle of a path, and may be joined as
   * such.
   */
  private boolean putsForwardSupport(int node) {
    Conclusion conclusion = graph.conclusions().get(node);
    if (conclusion == null || conclusion.members().links().isEmpty()) {
      return false;
    }
    return conclusion.record().kind().isAllSupport()
        || !graph.isMember(node)
        || !conclusion.members().links().stream()
            .allMatch(link -> link.edge().has(LinkType.Trait.ORIGINS));
  }
}
