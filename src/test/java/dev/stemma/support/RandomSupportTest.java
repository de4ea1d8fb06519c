package dev.stemma.support;

import static dev.stemma.testing.Harness.STEMMA;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.RandomGraphs;
import dev.stemma.testing.Uploaded;
import dev.stemma.topology.DisjointSets;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Fate;
import dev.stemma.whatif.Summaries;
import dev.stemma.whatif.WhatIfAnalysis;
import dev.stemma.whatif.WhatIfResult;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every answer about seeded random snapshots, against {@link BruteForce}. */
@Tag("slow")
class RandomSupportTest {
  private static final DecisionLog.Signature SIGNED =
      new DecisionLog.Signature("test", "At random.");

  private final Map<Ref, Set<Ref>> links = new TreeMap<>();
  private final Map<Ref, Set<Ref>> supports = new TreeMap<>();
  private final Map<Ref, Set<Ref>> contradictions = new TreeMap<>();
  private final Map<Ref, Set<Ref>> attributed = new TreeMap<>();
  private final DisjointSets<Ref> same = new DisjointSets<>();
  private Random random;
  private Snapshot snapshot;

  static LongStream seeds() {
    return LongStream.range(0, 15);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void evidenceWithSourcesAndActorsGivesWhatTheDefinitionsDo(long seed) {
    random = new Random(seed);
    List<Ref> evidence = derive("evidence");
    List<Draft> drafts = new ArrayList<>(List.of(Draft.claim("c")));
    for (Ref record : evidence) {
      var actor = new Ref("actor", "p" + random.nextInt(4));
      attributed.computeIfAbsent(actor, key -> new HashSet<>()).add(record);
      Draft draft =
          Draft.evidence(record.id())
              .with("provenance/sources", List.of(Map.of("kind", "actor", "ref", actor.id())))
              .from(ids(links.get(record)));
      if (random.nextInt(3) == 0) {
        var artifact = new Ref("artifact", "a" + random.nextInt(3));
        links.get(record).add(artifact);
        draft.source("artifact", artifact.id());
      }
      drafts.add(draft);
    }
    for (String id : List.of("u", "v", "w")) {
      var evaluation = new Ref("evaluation", id);
      offer(evaluation, evidence);
      drafts.add(
          Draft.evaluation(id, "c")
              .with("conclusion", "supported")
              .supportedBy(ids(supports.get(evaluation)))
              .assessing("contradicts", ids(contradictions.get(evaluation))));
    }
    snapshot = Harness.load(drafts);
    checkEverything();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void claimsThatSupportEachOtherGiveWhatTheDefinitionsDo(long seed) {
    random = new Random(seed);
    List<Ref> items = new ArrayList<>(derive("item"));
    var rows = new StringJoiner("\n").add("from,relation,to");
    links.forEach((from, all) -> all.forEach(to -> rows.add(from.id() + ",cites," + to.id())));
    items.forEach(item -> rows.add(item.id() + ",mentions,aside"));
    List<Ref> claims = Stream.of("c", "m", "x").map(id -> new Ref("item", id)).toList();
    items.addAll(claims);
    for (Ref claim : claims) {
      offer(claim, items);
      supports.get(claim).forEach(to -> rows.add(claim.id() + ",supported by," + to.id()));
      contradictions.get(claim).forEach(to -> rows.add(claim.id() + ",contradicted by," + to.id()));
    }
    // So is an item that cites others, and that nothing rests on.
    for (Ref item : links.keySet()) {
      boolean isTarget =
          Stream.of(links, contradictions)
              .flatMap(all -> all.entrySet().stream())
              .anyMatch(each -> !each.getKey().equals(item) && each.getValue().contains(item));
      if (!isTarget && !links.get(item).isEmpty()) {
        supports.putIfAbsent(item, links.get(item));
        contradictions.putIfAbsent(item, Set.of());
      }
    }
    snapshot = Harness.load(Uploaded.texts(rows.toString()));
    checkEverything();
  }

  /** The names are in no order, since no answer may depend on them. */
  private List<Ref> derive(String kind) {
    List<Set<Integer>> graph = RandomGraphs.of(random, 4 + random.nextInt(6));
    List<Ref> records =
        random
            .ints(0, 99)
            .distinct()
            .limit(graph.size())
            .mapToObj(n -> new Ref(kind, "e" + n))
            .toList();
    for (int node = 0; node < graph.size(); node++) {
      links.put(
          records.get(node),
          graph.get(node).stream().map(records::get).collect(toCollection(TreeSet::new)));
    }
    return records;
  }

  private void offer(Ref conclusion, List<Ref> choices) {
    Supplier<Set<Ref>> some =
        () ->
            Stream.generate(() -> any(choices))
                .limit(1 + random.nextInt(4))
                .collect(toCollection(TreeSet::new));
    supports.put(conclusion, some.get());
    contradictions.put(conclusion, random.nextBoolean() ? new TreeSet<>() : some.get());
    contradictions.get(conclusion).removeAll(supports.get(conclusion));
    links.put(conclusion, supports.get(conclusion));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String[] ids(Set<Ref> records) {
    return records.stream().map(Ref::id).toArray(String[]::new);
  }

  private Set<Ref> joined(Collection<Ref> records) {
    return records.stream().map(same::leastWith).collect(toSet());
  }

  /** From what the import left in memory, from a part that is read back, and from the whole. */
  private void checkEverything() {
    checkFindings();
    Map<Ref, SharedOrigins> fromImport = new HashMap<>();
    supports.keySet().forEach(each -> fromImport.put(each, checkConclusion(each)));
    SnapshotCache.emptyAll();
    supports
        .keySet()
        .forEach(each -> assertThat(checkConclusion(each)).isEqualTo(fromImport.get(each)));
    checkSnapshot();
    List<Ref> joinable = records().stream().filter(each -> !supports.containsKey(each)).toList();
    for (int left = 1 + random.nextInt(2); left > 0; left--) {
      List<Ref> pair = Stream.generate(() -> any(joinable)).distinct().limit(2).toList();
      STEMMA
          .sameOrigins()
          .decide(snapshot, pair.get(0), pair.get(1), SameOrigin.Decision.SAME, SIGNED);
      same.join(pair.get(0), pair.get(1));
    }
    supports.keySet().forEach(this::checkConclusion);
    checkSnapshot();
  }

  private List<Ref> records() {
    return Stream.concat(links.keySet().stream(), links.values().stream().flatMap(Set::stream))
        .distinct()
        .sorted()
        .toList();
  }

  private void checkFindings() {
    BruteForce model = BruteForce.of(links, ref -> ref);
    assertThat(Harness.findings(snapshot))
        .filteredOn(
            finding ->
                finding.rule().equals("shared-origin") && finding.severity() == Severity.WARNING)
        .map(finding -> Map.entry(finding.record(), Set.copyOf(finding.related())))
        .containsExactlyInAnyOrderElementsOf(
            supports.keySet().stream()
                .filter(
                    each ->
                        Stream.of(supports, contradictions)
                            .anyMatch(side -> !model.groups(side.get(each), ref -> ref).isEmpty()))
                .map(
                    each ->
                        Map.entry(
                            each,
                            model
                                .groups(
                                    SetUtils.union(supports.get(each), contradictions.get(each)),
                                    ref -> ref)
                                .stream()
                                .flatMap(Set::stream)
                                .collect(toSet())))
                .toList());
  }

  private SharedOrigins checkConclusion(Ref conclusion) {
    Set<Ref> members = supports.get(conclusion);
    RecordAnalysis.Explained explained =
        STEMMA.support().of(snapshot, conclusion).explain(Bearing.SUPPORTS, PageRequest.ALL);
    SharedOrigins shared = explained.shared();
    var decided =
        new SharedOrigins.AsRecorded(
            shared.members(),
            shared.atMost(),
            shared.exact(),
            shared.cover(),
            shared.cut(),
            shared.groups());
    checkNumbers(decided, members, same::leastWith);
    checkNumbers(requireNonNullElse(shared.asRecorded(), decided), members, ref -> ref);
    explained.why().forEach(this::checkPaths);
    return shared;
  }

  private void checkNumbers(
      SharedOrigins.AsRecorded answer, Set<Ref> offered, UnaryOperator<Ref> name) {
    BruteForce model = BruteForce.of(links, name);
    Set<Ref> members = offered.stream().map(name).collect(toSet());
    assertThat(answer.groups().stream().map(group -> Set.copyOf(group.members())))
        .containsExactlyInAnyOrderElementsOf(model.groups(offered, name));
    assertThat(answer.exact()).isTrue();
    assertThat(answer.atMost()).isEqualTo(model.atMost(members));
    assertThat(answer.cover()).hasSize(answer.atMost());
    assertThat(members)
        .allSatisfy(
            member ->
                assertThat(model.reach(member))
                    .containsAnyElementsOf(answer.cover().stream().map(name).toList()));
    assertThat(answer.cut().records())
        .containsExactlyInAnyOrderElementsOf(model.cut(members))
        .hasSize(answer.cut().size());
  }

  private void checkPaths(GroupPaths why) {
    BruteForce model = BruteForce.of(links, same::leastWith);
    Set<Ref> common =
        joined(why.group().members()).stream()
            .map(model::reach)
            .reduce((a, b) -> a.stream().filter(b::contains).collect(toSet()))
            .orElseThrow();
    Set<Ref> beyondMeeting = model.reach(why.meetsAt());
    assertThat(common)
        .contains(why.meetsAt())
        .noneMatch(
            other -> !beyondMeeting.contains(other) && model.reach(other).contains(why.meetsAt()));
    for (GroupPaths.Trail trail : why.paths()) {
      List<Ref> steps = trail.whole();
      assertThat(steps)
          .startsWith(same.leastWith(trail.member()))
          .containsAnyElementsOf(model.unit(why.meetsAt()));
      assertThat(model.first(steps.get(steps.size() - 1))).isEqualTo(why.origin().get(0).ref());
      for (int i = 1; i < steps.size(); i++) {
        assertThat(model.up().get(steps.get(i - 1))).contains(steps.get(i));
      }
    }
  }

  private void checkSnapshot() {
    BruteForce model = BruteForce.of(links, same::leastWith);
    SnapshotAnalysis analysis = STEMMA.support().of(snapshot);
    ToIntFunction<Predicate<Set<Ref>>> count =
        test -> (int) supports.values().stream().map(this::joined).filter(test).count();
    assertThat(Summaries.of(analysis).tally())
        .isEqualTo(
            new Tally(
                supports.size(),
                (int)
                    supports.values().stream()
                        .filter(members -> model.atMost(joined(members)) < members.size())
                        .count(),
                count.applyAsInt(members -> model.atMost(members) == 1),
                count.applyAsInt(members -> model.cut(members).size() == 1),
                count.applyAsInt(members -> members.size() == 1)));
    Map<Ref, Exposure> exposure =
        ExposureRanking.in(analysis).stream()
            .collect(toMap(each -> each.record().ref(), each -> each));
    for (Ref record : Stream.concat(records().stream(), attributed.keySet().stream()).toList()) {
      WhatIfResult.Counts counts = checkWhatIf(analysis, model, List.of(record));
      boolean isListed =
          record.equals(model.first(same.leastWith(record)))
              && (counts.falls() > 0 || (counts.weakened() > 0 && model.isOrigin(record)));
      assertThat(exposure.containsKey(record)).as("%s is listed", record).isEqualTo(isListed);
      if (isListed) {
        assertThat(exposure.get(record))
            .extracting(Exposure::falls, Exposure::weakened)
            .containsExactly((int) counts.falls(), (int) counts.weakened());
      }
    }
    checkWhatIf(analysis, model, List.of(any(records()), any(records())));
  }

  private WhatIfResult.Counts checkWhatIf(
      SnapshotAnalysis analysis, BruteForce model, List<Ref> named) {
    Set<Ref> doubted =
        joined(
            named.stream()
                .flatMap(each -> attributed.getOrDefault(each, Set.of(each)).stream())
                .toList());
    WhatIfResult result = WhatIfAnalysis.of(analysis, named);
    for (Fate fate : List.of(Fate.FALLS, Fate.WEAKENED)) {
      assertThat(result.with(fate, false))
          .as("%s with %s", fate, named)
          .map(each -> each.record().ref())
          .containsExactlyInAnyOrderElementsOf(
              supports.keySet().stream()
                  .filter(
                      each ->
                          !named.contains(each)
                              && model.fate(each, joined(supports.get(each)), doubted) == fate)
                  .toList());
    }
    return result.counts();
  }
}
