package dev.stemma.figure;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.browse.RecordSource;
import dev.stemma.format.Format;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Caveat;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Figures of seeded graphs, from sparse to dense, with short names and with names that no card
 * could hold.
 */
class RandomFiguresTest {
  private static final Format TABLE = Formats.of("spreadsheet");
  private static final Kind ITEM = TABLE.kind("item");
  private static final double PIXELS_PER_MM = 96 / 25.4;

  private record Sample(
      List<Set<Integer>> links,
      List<Ref> records,
      Set<Integer> supporting,
      SnapshotAnalysis analysis) {
    static Sample of(int seed) {
      var random = new Random(seed);
      int size = List.of(6, 12, 30, 90, 300).get(seed % 5);
      double degree = List.of(0.7, 1.3, 2.5, 8.0).get(seed % 4);
      boolean acyclic = seed % 3 > 0;
      String padding = seed % 7 < 2 ? " WWWWWWW 漢字".repeat(25) : "";
      List<Set<Integer>> links =
          IntStream.range(0, size)
              .<Set<Integer>>mapToObj(
                  from ->
                      IntStream.range(acyclic ? from + 1 : 1, size)
                          .filter(
                              to ->
                                  to != from
                                      && random.nextDouble() < (from == 0 ? 0.4 : degree / size))
                          .boxed()
                          .collect(toCollection(TreeSet::new)))
              .toList();
      links.get(0).add(1);
      List<Ref> records =
          IntStream.range(0, size).mapToObj(number -> ITEM.ref("n" + number + padding)).toList();
      var graph = new SupportGraph.Builder(TABLE.vocabulary());
      records.forEach(
          record ->
              graph.describe(
                  graph.numberOf(ITEM, record.id()),
                  Map.of(
                      "title",
                      "Title" + padding,
                      "caption",
                      record.id(),
                      "subject",
                      "s" + padding + random.nextInt(2))));
      Set<Integer> supporting = new TreeSet<>();
      links
          .get(0)
          .forEach(
              member ->
                  graph.link(
                      0,
                      LinkType.ASSESSES,
                      member,
                      (member == 1 || random.nextInt(4) > 0) && supporting.add(member)
                          ? "supports"
                          : "contradicts",
                      null));
      IntStream.range(1, size)
          .forEach(
              from ->
                  links
                      .get(from)
                      .forEach(
                          to ->
                              graph.link(
                                  from,
                                  random.nextInt(4) == 0
                                      ? LinkType.DEPENDS_ON
                                      : LinkType.DERIVED_FROM,
                                  to,
                                  null,
                                  null)));
      return new Sample(links, records, supporting, SnapshotAnalysis.of(graph.build()));
    }

    RecordFigure figure(int focus, FigureView view, List<Ref> opened, PrintSize size) {
      Ref record = records.get(focus);
      return new RecordFigure(
          RecordSource.of(analysis.graph()),
          new Exploration(
              record,
              view,
              new Exploration.Moves(
                  opened, opened, List.of(), List.of(), Set.of(), List.of(), List.of(), List.of()),
              size),
          new RecordAnalysis(analysis, record).sections(),
          new RecordFigure.Marks(RetractionMarks.in(analysis), List.of(), diagram -> {}));
    }

    Set<Integer> reach(int start) {
      Set<Integer> reached = new HashSet<>(Set.of(start));
      for (Deque<Integer> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
        links.get(open.pop()).stream().filter(reached::add).forEach(open::push);
      }
      return reached;
    }
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("stemma.seeds", 60));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void eachRecordThatCanBeReachedIsDrawnOrCountedOnceAndNoneStopsShort(int seed) {
    Sample sample = Sample.of(seed);
    int focus = seed % 2 * sample.records().size() / 2;
    List<Ref> reachable =
        IntStream.range(0, sample.records().size())
            .filter(
                other -> sample.reach(focus).contains(other) || sample.reach(other).contains(focus))
            .mapToObj(sample.records()::get)
            .sorted()
            .toList();

    Diagram diagram =
        sample.figure(focus, FigureView.LINEAGE, List.of(), PrintSize.PAGE).onScreen(false);
    Diagram opened =
        sample
            .figure(
                focus,
                FigureView.SUPPORT,
                List.of(sample.records().get(focus)).subList(0, focus == 0 ? 1 : 0),
                PrintSize.COLUMN)
            .onScreen(false);

    assertThat(Stream.concat(diagram.records(), diagram.folded()).sorted().toList())
        .isEqualTo(reachable);
    assertThat(Stream.concat(opened.records(), opened.folded()).toList())
        .containsExactlyInAnyOrderElementsOf(
            sample.reach(focus).stream().map(sample.records()::get).toList());
    assertThat(opened.cards())
        .filteredOn(
            card ->
                card.record() != null
                    && !sample.links().get(sample.records().indexOf(card.record())).isEmpty())
        .allMatch(card -> opened.arrows().stream().anyMatch(arrow -> arrow.from().equals(card)));
    assertThat(diagram.cards())
        .filteredOn(card -> card.folded() != null)
        .allMatch(card -> card.name().startsWith(card.folded().records().size() + " more"));
    DrawingTest.checkLayouts(diagram);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theCondensedFigureHasEveryMemberAndABandJustWhereThereIsAPath(int seed) {
    Sample sample = Sample.of(seed);

    Diagram diagram =
        sample.figure(0, FigureView.ORIGINS, List.of(), PrintSize.PAGE).onScreen(false);

    List<Card> rows = diagram.cards().stream().filter(card -> card.column == 1).toList();
    Function<Card, List<Ref>> held =
        row -> row.record() == null ? row.standsFor : List.of(row.record());
    assertThat(rows)
        .hasSizeLessThanOrEqualTo(12)
        .flatMap(held::apply)
        .containsExactlyInAnyOrderElementsOf(
            sample.links().get(0).stream().map(sample.records()::get).toList());
    for (Card row : rows) {
      assertThat(row.under.startsWith("Supported"))
          .isEqualTo(
              sample.supporting().contains(sample.records().indexOf(held.apply(row).get(0))));
      assertThat(diagram.cards())
          .filteredOn(
              card ->
                  card.column == 2
                      && card.record() != null
                      && !card.details.contains("one of its origins"))
          .allSatisfy(
              source ->
                  assertThat(
                          diagram.arrows().stream()
                              .anyMatch(
                                  arrow -> arrow.from().equals(row) && arrow.to().equals(source)))
                      .isEqualTo(
                          held.apply(row).stream()
                              .anyMatch(
                                  member ->
                                      sample
                                          .reach(sample.records().indexOf(member))
                                          .contains(sample.records().indexOf(source.record())))));
    }
    assertThat(
            Pattern.compile("(?:on|include)(?: a loop through)? “(n\\d+)")
                .matcher(diagram.caption().get(1))
                .results()
                .map(named -> named.group(1)))
        .isSubsetOf(
            diagram
                .records()
                .map(record -> StringUtils.substringBefore(record.id(), " "))
                .collect(toCollection(ArrayList::new))
                .toArray(String[]::new));
    DrawingTest.checkLayouts(diagram);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aConclusionsFigureFitsAPageOrAColumnWithTextOfSevenPoints(int seed) {
    Sample sample = Sample.of(seed);
    String provenance =
        "Stemma, snapshot "
            + "0".repeat(32)
            + ". "
            + Caveat.inShort(
                Stream.of(Caveat.Sort.values()).map(sort -> new Caveat(sort, "")).toList());

    Map.of(PrintSize.PAGE, 174, PrintSize.COLUMN, 85)
        .forEach(
            (size, millimetres) -> {
              Scene scene =
                  sample.figure(0, null, List.of(), size).onPaper(null, provenance, false);
              assertThat(scene.width() * scene.scale())
                  .isLessThanOrEqualTo(millimetres * PIXELS_PER_MM);
              assertThat(scene.height() * scene.scale()).isLessThanOrEqualTo(235 * PIXELS_PER_MM);
              assertThat(Typeface.SIZE * scene.scale() * 72 / 96).isGreaterThanOrEqualTo(7);
            });
  }
}
