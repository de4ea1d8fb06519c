package dev.stemma.reviews;

import static dev.stemma.testing.Harness.STEMMA;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.export.OverlapPart;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverlapTest {
  private static final Ref OVERVIEW = new Ref("overview", "overview");

  private static Overlap.Figures figures(Snapshot snapshot, Ref record) {
    return OverlapFinder.of(STEMMA.support().of(snapshot, record), OverlapScope.WHOLE).figures();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void theFiguresOfARandomMatrixAreThoseOfItsCells(int seed) {
    var random = new Random(seed);
    List<List<String>> cells =
        Stream.generate(
                () ->
                    Stream.generate(() -> List.of("1", "0", "0", "NA").get(random.nextInt(4)))
                        .limit(4)
                        .toList())
            .limit(7)
            .toList();
    String matrix =
        "study,r0,r1,r2,r3\n"
            + IntStream.range(0, cells.size())
                .mapToObj(i -> "s" + i + "," + String.join(",", cells.get(i)))
                .collect(joining("\n"));

    Overlap.Figures figures = figures(Harness.load(Uploaded.texts(matrix)), OVERVIEW);

    assertThat(figures.area()).isEqualTo(counted(cells, 0, 1, 2, 3));
    assertThat(figures.pairs())
        .hasSize(6)
        .allSatisfy(
            pair ->
                assertThat(pair.area())
                    .isEqualTo(
                        counted(
                            cells,
                            pair.one().id().charAt(1) - '0',
                            pair.other().id().charAt(1) - '0')));
    assertThat(figures.byMember().stream().mapToLong(Overlap.Share::uniqueTotal).sum())
        .isEqualTo(cells.stream().filter(row -> Collections.frequency(row, "1") == 1).count());
  }

  private static Overlap.Area counted(List<List<String>> cells, int... columns) {
    List<List<String>> rows =
        cells.stream()
            .map(row -> IntStream.of(columns).mapToObj(row::get).toList())
            .filter(row -> row.contains("1"))
            .toList();
    List<String> all = rows.stream().flatMap(List::stream).toList();
    return new Overlap.Area(
        columns.length,
        rows.size(),
        Collections.frequency(all, "1"),
        Collections.frequency(all, "NA"));
  }

  @Test
  void cellsThatCouldNotBeFilledDoNotLowerTheArea() {
    assertThat(new Overlap.Area(3, 4, 8, 0).correctedCoveredArea()).isEqualTo(0.5);
    assertThat(new Overlap.Area(3, 4, 8, 4).correctedCoveredArea()).isEqualTo(1.0);
    assertThat(new Overlap.Area(2, 1, 1, 1).correctedCoveredArea()).isNull();
  }

  @Test
  void twoReportsOfOneTrialCountOnceWhetherLinkedOrDecided() {
    String matrix = "study,A,B,Empty\nfirst report,1,0,0\nsecond report,0,1,0\n";
    var one = new Overlap.Area(3, 1, 2, 0);
    assertThat(
            figures(
                    Harness.load(
                        Uploaded.texts(matrix, "from,to\nfirst report,trial\nsecond report,trial")),
                    OVERVIEW)
                .area())
        .isEqualTo(one);

    Snapshot snapshot = Harness.load(Uploaded.texts(matrix));
    assertThat(figures(snapshot, OVERVIEW).area()).isEqualTo(new Overlap.Area(3, 2, 2, 0));
    STEMMA
        .sameOrigins()
        .decide(
            snapshot,
            new Ref("item", "first report"),
            new Ref("item", "second report"),
            SameOrigin.Decision.SAME,
            DecisionLog.Signature.of("me", "One trial"));
    assertThat(figures(snapshot, OVERVIEW).area()).isEqualTo(one);
  }

  @Test
  void aRootThatNamesASourceIsStoodForByIt() {
    Snapshot snapshot =
        Harness.load(
            Draft.claim("c"),
            Draft.evidence("a").source("artifact", "tape"),
            Draft.evidence("b").source("artifact", "tape"),
            Draft.evaluation("v", "c").supportedBy("a", "b"));

    assertThat(figures(snapshot, new Ref("evaluation", "v")).area())
        .isEqualTo(new Overlap.Area(2, 1, 2, 0));
  }

  @Test
  void namesStayTextInTheHeatmapAndInCsv() {
    Snapshot snapshot = Harness.load(Uploaded.texts("study,=1+1,<script>\none,1,1\ntwo,1,0"));
    Function<OverlapPart, String> export =
        part ->
            Harness.text(
                STEMMA.exports().overlap(snapshot, OVERVIEW, OverlapScope.WHOLE, part, false));

    assertThat(export.apply(OverlapPart.HEATMAP))
        .contains("&lt;script&gt;", ">50.0<")
        .doesNotContain("<script>");
    assertThat(export.apply(OverlapPart.PAIRS)).contains("<script>,'=1+1,1,2,0,0.5");
    assertThat(export.apply(OverlapPart.UNIQUE)).contains("'=1+1,2,1,item,two");
    assertThat(export.apply(OverlapPart.SUMMARY)).contains("2,2,3,0,0.5");
  }

  @Test
  void aStudyCameTooLateOnlyIfAllItsReportsDid() {
    String matrix =
        "study,A,B,C\nearly,1,0,1\nlate,1,NA,NA\nfirst,1,1,NA\nsecond,0,0,NA\nown,1,0,1";
    var area = new Overlap.Area(3, 3, 6, 1);
    Snapshot decided = Harness.load(Uploaded.texts(matrix));

    for (List<String> pair : List.of(List.of("early", "late"), List.of("first", "second"))) {
      STEMMA
          .sameOrigins()
          .decide(
              decided,
              new Ref("item", pair.get(0)),
              new Ref("item", pair.get(1)),
              SameOrigin.Decision.SAME,
              DecisionLog.Signature.of("me", "One trial"));
    }

    assertThat(figures(decided, OVERVIEW).area()).isEqualTo(area);
    assertThat(
            figures(
                    Harness.load(Uploaded.texts(matrix, "from,to\nlate,early\nsecond,first")),
                    OVERVIEW)
                .area())
        .isEqualTo(area);
  }
}
