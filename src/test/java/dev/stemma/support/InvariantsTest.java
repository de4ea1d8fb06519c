package dev.stemma.support;

import static dev.stemma.support.TableGraphs.item;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.decisions.Marks;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.derived.DerivedProperties;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.SnapshotKey;
import dev.stemma.support.TableGraphs.Row;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.WhatIfAnalysis;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.collections4.SetUtils;
import org.junit.jupiter.api.Test;

/** What must hold of any graph, tried on seeded random ones. */
class InvariantsTest {
  private static final int ROUNDS = 400;

  private final Random random = new Random(24);

  private static SnapshotAnalysis analysis(List<Row> rows, SameOrigin... decisions) {
    return SnapshotAnalysis.of(
        TableGraphs.of(rows, Map.of()),
        new SnapshotAnalysis.Trails(List.of(decisions), List.of()),
        each -> List.of());
  }

  private static List<Ref> records(List<Row> rows) {
    return rows.stream()
        .flatMap(row -> Stream.of(item(row.from()), item(row.to())))
        .distinct()
        .sorted()
        .toList();
  }

  private static SameOrigin joining(Ref one, Ref other) {
    return new SameOrigin(
        one, other, SameOrigin.Decision.SAME, "test", "At random.", Instant.EPOCH);
  }

  /**
   * All that is said of some records: counts, sentences, fates, exposure, and what findings are
   * made from.
   */
  private static List<Object> answersAbout(List<Ref> records, List<Row> rows) {
    SnapshotAnalysis analysis = analysis(rows);
    SupportGraph graph = analysis.graph();
    Map<Integer, Map<String, Object>> marks =
        new DerivedProperties(link -> Map.of(), graph, new SnapshotKey("")).ofRecords();
    List<Object> answers = new ArrayList<>();
    for (Ref record : records) {
      answers.add(new RecordAnalysis(analysis, record).sharedOrigins(Bearing.SUPPORTS));
      answers.add(WhatIfAnalysis.of(analysis, List.of(record)).affected());
      answers.add(marks.get(graph.numberOf(record)));
    }
    answers.add(
        ExposureRanking.in(analysis).stream()
            .filter(each -> records.contains(each.record().ref()))
            .toList());
    answers.add(
        StandingConclusions.list(
                analysis,
                Selection.of(Selection.Unit.CONCLUSIONS, Figure.ALL),
                Marks.NONE,
                PageRequest.ALL)
            .items()
            .stream()
            .filter(each -> records.contains(each.record().ref()))
            .toList());
    return answers;
  }

  @Test
  void addingAnUnconnectedComponentChangesNoAnswer() {
    for (int round = 0; round < ROUNDS; round++) {
      List<Row> rows = TableGraphs.random(random, "m");
      List<Row> more = new ArrayList<>(rows);
      more.addAll(TableGraphs.random(random, random.nextBoolean() ? "a" : "z"));
      Collections.shuffle(more, random);

      assertThat(answersAbout(records(rows), more))
          .as("%s", more)
          .isEqualTo(answersAbout(records(rows), rows));
    }
  }

  /** By all their records, since a loop may come to go by another name. */
  private static Set<Set<Ref>> originsIn(SnapshotAnalysis analysis, List<Ref> records) {
    OriginGraph originGraph = analysis.originGraph();
    Function<Ref, Integer> unit = record -> originGraph.unitOf(analysis.graph().numberOf(record));
    return Set.copyOf(
        records.stream()
            .filter(record -> originGraph.isOrigin(unit.apply(record)))
            .collect(groupingBy(unit, toSet()))
            .values());
  }

  @Test
  void closingALoopOrJoiningTwoRecordsOfOnePathAddsNoOrigin() {
    int joined = 0;
    for (int round = 0; round < ROUNDS; round++) {
      List<Row> rows = TableGraphs.random(random, "m");
      List<Ref> records = records(rows);
      Set<Set<Ref>> before = originsIn(analysis(rows), records);
      for (Ref later : records) {
        for (Ref earlier :
            SetUtils.difference(TableGraphs.model(rows).reach(later), Set.of(later))) {
          SnapshotAnalysis looped =
              analysis(ListUtils.union(rows, List.of(new Row(earlier.id(), null, later.id()))));
          SnapshotAnalysis decided = analysis(rows, joining(earlier, later));
          joined += decided.decisions().statuses().get(0).standing() ? 1 : 0;

          for (SnapshotAnalysis after : List.of(looped, decided)) {
            assertThat(originsIn(after, records))
                .as("%s and %s in %s", earlier, later, rows)
                .allMatch(origin -> before.stream().anyMatch(origin::containsAll));
          }
        }
      }
    }
    assertThat(joined).isGreaterThan(ROUNDS);
  }

  @Test
  void aLeakIsFoundJustWhereATrailPassesRecordsWithoutASubject() {
    int leaking = 0;
    for (int round = 0; round < 5 * ROUNDS; round++) {
      List<Row> rows = TableGraphs.random(random, "m");
      Map<String, String> subjects =
          records(rows).stream()
              .filter(record -> random.nextBoolean())
              .collect(toMap(Ref::id, record -> "s" + random.nextInt(5)));
      Set<Ref> withSubject = subjects.keySet().stream().map(TableGraphs::item).collect(toSet());
      BruteForce model = TableGraphs.model(rows);
      SupportGraph graph = TableGraphs.of(rows, subjects);
      var key = new SnapshotKey("");
      var found = new DerivedProperties(link -> Map.of(), graph, key).ofRecords();

      for (Ref record : withSubject) {
        List<Ref> onEitherSide =
            rows.stream()
                .filter(row -> row.from().equals(record.id()))
                .map(row -> TableGraphs.item(row.to()))
                .toList();
        Set<Ref> others =
            model.reach(onEitherSide, withSubject).stream()
                .flatMap(between -> model.up().getOrDefault(between, Set.of()).stream())
                .filter(
                    first ->
                        withSubject.contains(first)
                            && !subjects.get(first.id()).equals(subjects.get(record.id())))
                .collect(toSet());
        List<?> named =
            (List<?>)
                found
                    .getOrDefault(graph.numberOf(record), Map.of())
                    .getOrDefault("leaksTo", List.of());

        assertThat(List.<Object>copyOf(key.keysOf(others)))
            .as("%s in %s", record, rows)
            .containsAll(named);
        assertThat(named.isEmpty()).as("%s in %s", record, rows).isEqualTo(others.isEmpty());
        leaking += named.isEmpty() ? 0 : 1;
      }
    }
    assertThat(leaking).isGreaterThan(ROUNDS);
  }

  @Test
  void noChainOfDecisionsJoinsTwoSubjects() {
    for (int round = 0; round < ROUNDS; round++) {
      List<Row> rows =
          IntStream.range(0, 8).mapToObj(i -> new Row("claim", Bearing.SUPPORTS, "m" + i)).toList();
      Map<String, String> subjects = Map.of("m0", "ida", "m1", "bo", "m2", "ida");
      // The last two are not in the snapshot.
      List<SameOrigin> trail =
          Stream.generate(
                  () ->
                      random.ints(0, 10).distinct().limit(2).mapToObj(i -> item("m" + i)).toList())
              .limit(8)
              .map(pair -> joining(pair.get(0), pair.get(1)))
              .toList();
      var analysis =
          SnapshotAnalysis.of(
              TableGraphs.of(rows, subjects),
              new SnapshotAnalysis.Trails(trail, List.of()),
              each -> List.of());

      assertThat(analysis.originGraph().sameAs(item("m1"))).doesNotContain(item("m0"), item("m2"));
    }
  }
}
