package dev.stemma.origins;

import static dev.stemma.testing.Harness.STEMMA;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Window;
import dev.stemma.snapshots.Journal;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.RandomGraphs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Groups, bounds, paths and what-if on seeded random graphs, against {@link BruteForce}. */
class RandomSupportTest {
  private static final Ref CLAIM = new Ref("claim", "c");

  private Random random;
  private Snapshot snapshot;
  private BruteForce model;
  private List<Ref> doubtable;

  /** For each conclusion, its members of each bearing. */
  private final Map<Ref, Map<Bearing, Set<Ref>>> members = new TreeMap<>();

  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyAnswerAgreesWithTheDefinitions(long seed) {
    random = new Random(seed);
    generate();

    members.forEach(this::checkSupport);
    for (int round = 0; round < 4; round++) {
      checkWhatIf(
          Stream.generate(() -> any(doubtable)).limit(1 + random.nextInt(2)).collect(toSet()));
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void generate() {
    List<Set<Integer>> graph = RandomGraphs.of(random, 4 + random.nextInt(7));
    List<Ref> evidence =
        IntStream.range(0, graph.size()).mapToObj(node -> new Ref("evidence", "e" + node)).toList();
    model = new BruteForce(new HashMap<>(), new HashMap<>(), new ArrayList<>());
    List<Draft> drafts = new ArrayList<>(List.of(Draft.claim("c")));
    for (int node = 0; node < graph.size(); node++) {
      Ref record = evidence.get(node);
      model.parents().put(record, graph.get(node).stream().map(evidence::get).collect(toSet()));
      model
          .sources()
          .put(
              record,
              random.nextInt(3) == 0
                  ? Set.of(new Ref("artifact", "a" + random.nextInt(4)))
                  : Set.of());
      Draft draft =
          Draft.evidence(record.id())
              .from(model.parents().get(record).stream().map(Ref::id).toArray(String[]::new));
      model.sources().get(record).forEach(source -> draft.source("artifact", source.id()));
      drafts.add(draft);
    }
    for (String id : List.of("v", "w")) {
      Draft evaluation = Draft.evaluation(id, "c");
      evidence.stream()
          .filter(record -> random.nextBoolean())
          .forEach(
              record -> {
                Bearing bearing =
                    random.nextBoolean() ? Bearing.SUPPORTS : any(List.of(Bearing.values()));
                evaluation.assessing(bearing.toString(), record.id());
                Stream.of(new Ref("evaluation", id), CLAIM)
                    .forEach(
                        holder ->
                            members
                                .computeIfAbsent(holder, key -> new HashMap<>())
                                .computeIfAbsent(bearing, key -> new HashSet<>())
                                .add(record));
              });
      drafts.add(evaluation);
    }
    snapshot = Harness.load(drafts);
    doubtable =
        evidence.stream()
            .flatMap(record -> model.reach(record).stream())
            .distinct()
            .sorted()
            .toList();
    decideOnSomeOrigins();
  }

  private void decideOnSomeOrigins() {
    List<Ref> roots = doubtable.stream().filter(model::isRoot).toList();
    for (int left = roots.size() < 2 ? 0 : random.nextInt(3); left > 0; left--) {
      List<Ref> pair = Stream.generate(() -> any(roots)).distinct().limit(2).toList();
      STEMMA
          .sameOrigins()
          .declare(snapshot, pair.get(0), pair.get(1), new Journal.Signature("test", "At random."));
      model.sameOrigins().add(pair);
    }
  }

  private void checkSupport(Ref holder, Map<Bearing, Set<Ref>> byBearing) {
    Set<Ref> supports = byBearing.getOrDefault(Bearing.SUPPORTS, Set.of());
    Origins.Explained explained =
        STEMMA.origins().explain(snapshot, holder, Bearing.SUPPORTS, Window.ALL);
    SharedOrigins shared = explained.shared();
    int decidedAtMost =
        shared.withDecisions() == null ? shared.atMost() : shared.withDecisions().atMost();

    assertThat(shared.groups().stream().map(group -> Set.copyOf(group.members())))
        .containsExactlyInAnyOrderElementsOf(model.asRecorded().groups(supports));
    assertThat(explained.groups().stream().map(why -> Set.copyOf(why.group().members())))
        .containsExactlyInAnyOrderElementsOf(model.groups(supports));
    assertThat(shared.atMost())
        .isBetween(
            model.asRecorded().smallestCover(supports),
            supports.size() - (shared.groups().isEmpty() ? 0 : 1));
    assertThat(decidedAtMost).isBetween(model.smallestCover(supports), shared.atMost());
    explained.groups().forEach(this::checkPaths);

    var listed =
        STEMMA
            .surveys()
            .of(snapshot)
            .doubleCounts(
                new DoubleCount.Filter(DoubleCount.Show.ALL, null, null, null, null, null, null))
            .stream()
            .filter(row -> row.record().ref().equals(holder) && row.support().shares())
            .map(DoubleCount::support);
    assertThat(listed)
        .isEqualTo(
            explained.groups().isEmpty()
                ? List.of()
                : List.of(new Count(supports.size(), shared.atMost(), decidedAtMost)));
  }

  private void checkPaths(Why why) {
    Set<Ref> common =
        why.group().members().stream()
            .map(model::reach)
            .reduce((a, b) -> a.stream().filter(b::contains).collect(toSet()))
            .orElseThrow();
    Set<Ref> beyondMeeting = model.reach(why.meetsAt());
    assertThat(common)
        .contains(why.meetsAt())
        .noneMatch(
            other -> !beyondMeeting.contains(other) && model.reach(other).contains(why.meetsAt()));

    Ref origin = why.origin().get(0).ref();
    for (Why.Trail trail : why.paths()) {
      Map<Ref, Integer> distances = model.reach(trail.member(), Set.of());
      int shortest =
          model.reach(origin).stream()
              .filter(end -> model.reach(end).contains(origin))
              .mapToInt(distances::get)
              .min()
              .orElseThrow();
      assertThat(trail.steps().stream().map(distances::get))
          .isEqualTo(IntStream.rangeClosed(0, shortest).boxed().toList());
      boolean derives =
          !model.isRoot(trail.member())
              && why.group().members().stream()
                  .anyMatch(other -> !other.equals(trail.member()) && distances.containsKey(other));
      assertThat(trail.derivesFrom() != null).isEqualTo(derives);
    }
  }

  private void checkWhatIf(Set<Ref> doubted) {
    Map<Ref, WhatIf.Affected> affected =
        STEMMA.surveys().whatIf(snapshot, List.copyOf(doubted)).affected().stream()
            .collect(toMap(each -> each.record().ref(), each -> each));

    members.forEach(
        (holder, byBearing) -> {
          List<WhatIf.Member> expected =
              byBearing.entrySet().stream()
                  .filter(side -> side.getKey() != Bearing.NOT_RELEVANT)
                  .flatMap(
                      side ->
                          side.getValue().stream()
                              .map(
                                  member ->
                                      new WhatIf.Member(
                                          member, side.getKey(), model.reliance(member, doubted))))
                  .toList();
          Map<Boolean, Set<Bearing>> touched =
              expected.stream()
                  .collect(
                      Collectors.partitioningBy(
                          member -> member.restsOnDoubted() != WhatIf.Reliance.NOT_AT_ALL,
                          mapping(WhatIf.Member::bearing, toSet())));
          assertThat(affected.containsKey(holder))
              .as("%s when doubting %s", holder, doubted)
              .isEqualTo(!touched.get(true).isEmpty());
          if (affected.containsKey(holder)) {
            List<WhatIf.Effect> effects = affected.get(holder).effects();
            assertThat(affected.get(holder).members())
                .containsExactlyInAnyOrderElementsOf(expected);
            assertThat(effects.contains(WhatIf.Effect.NO_UNTOUCHED_SUPPORT))
                .isEqualTo(
                    touched.get(true).contains(Bearing.SUPPORTS)
                        && !touched.get(false).contains(Bearing.SUPPORTS));
            assertThat(effects.contains(WhatIf.Effect.KEEPS_SOME_SUPPORT))
                .isEqualTo(
                    touched.get(true).contains(Bearing.SUPPORTS)
                        && touched.get(false).contains(Bearing.SUPPORTS));
            assertThat(effects.contains(WhatIf.Effect.LOSES_CONTRADICTION))
                .isEqualTo(touched.get(true).contains(Bearing.CONTRADICTS));
          }
        });
  }
}
