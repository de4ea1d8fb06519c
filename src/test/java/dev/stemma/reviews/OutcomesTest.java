package dev.stemma.reviews;

import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Lists.files;
import static dev.stemma.testing.Lists.withDois;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.export.OverlapPart;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Tags;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.testing.Harness;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Overlap by outcome, and that all that is handed in comes from one selection. */
class OutcomesTest {
  private static final Ref OVERVIEW = new Ref("overview", "overview");
  private static final DecisionLog.Signature SIGNED =
      new DecisionLog.Signature("Ida", "Read both.");
  private static final String INCLUSIONS =
      """
      Review,Study,Outcome
      Yew 2011,Ash,pain; sleep
      Yew 2011,Box,sleep
      Elm 2020,Ash,pain
      Elm 2020,Box,pain
      Elm 2020,Cob,pain
      Elm 2020,Cob,sleep
      Fir 2015,Ash,sleep
      Fir 2015,Box,sleep
      """;

  @BeforeEach
  void clear() {
    Harness.clear();
  }

  private static OverlapScope where(OverlapScope.Order order, String... tags) {
    return new OverlapScope(
        null, OverlapScope.Unit.STUDIES, List.of(), List.of(), List.of(tags), order);
  }

  private static RecordAnalysis overviewOf(Snapshot snapshot) {
    return STEMMA.support().of(snapshot, OVERVIEW);
  }

  private static String export(Snapshot snapshot, OverlapScope scope, OverlapPart part) {
    return Harness.text(STEMMA.exports().overlap(snapshot, OVERVIEW, scope, part, false));
  }

  @Test
  void anOutcomeBelongsToOneReviewsUseOfAStudy() {
    assertThat(
            OutcomeOverlap.allOf(
                overviewOf(Harness.load(files("inclusions.csv", INCLUSIONS))), OverlapScope.WHOLE))
        .extracting(
            OutcomeOverlap::outcome, OutcomeOverlap::area, each -> each.basis().assumesOutcome())
        .containsExactly(
            tuple("pain", new Overlap.Area(2, 3, 4, 0), false),
            tuple("sleep", new Overlap.Area(3, 3, 5, 0), false));
  }

  @Test
  void anOutcomeThatOnlyThePaperHasIsSaidToBeAssumed() {
    Snapshot snapshot =
        Harness.load(
            files(
                "A.ris",
                withDois("a", "b"),
                "B.ris",
                withDois("a", "c"),
                "items.csv",
"""
id,Authors,Outcome
10.5555/a,Ito; Roy,pain
10.5555/b,Ito,rash
10.5555/c,Roy,pain
"""));

    assertThat(OutcomeOverlap.choicesOf(overviewOf(snapshot)))
        .containsExactly("outcome: pain", "outcome: rash");
    assertThat(
            export(snapshot, where(OverlapScope.Order.NAME, "outcome: pain"), OverlapPart.METHODS))
        .contains("is assumed to use it");
    assertThat(export(snapshot, OverlapScope.WHOLE, OverlapPart.METHODS))
        .doesNotContain("is assumed to use it");
  }

  @Test
  void anInclusionWithoutAnOutcomeAndACommaAreToldOf() {
    Snapshot snapshot =
        Harness.load(
            files("inclusions.csv", INCLUSIONS + "Fir 2015,Cob,\nFir 2015,Dee,\"death, cardiac\""));

    assertThat(
            export(snapshot, where(OverlapScope.Order.NAME, "outcome: pain"), OverlapPart.METHODS))
        .contains("No outcome is known for 1 inclusion");
    assertThat(snapshot.openInReading()).singleElement().asString().contains("several outcomes");
    assertThat(Tags.in("Outcome", "death, cardiac; pain"))
        .containsExactly("outcome: death, cardiac", "outcome: pain");
  }

  @Test
  void everyFileIsOfTheSameSelection() {
    Snapshot snapshot = Harness.load(files("inclusions.csv", INCLUSIONS));
    Stream.of("Fir 2015", "Box")
        .forEach(id -> STEMMA.retractions().retract(snapshot, new Ref("item", id), null, SIGNED));
    OverlapScope pain = where(OverlapScope.Order.YEAR, "Outcome: Pain");

    assertThat(OverlapFinder.of(overviewOf(snapshot), pain).area().percentage()).isEqualTo("33.3%");
    assertThat(export(snapshot, pain, OverlapPart.MATRIX).lines().skip(1))
        .containsExactly("Ash,1,1", "Box,0,1", "Cob,0,1");
    assertThat(export(snapshot, pain, OverlapPart.HEATMAP))
        .contains("33.3%", "Yew 2011 (1)", "Elm 2020 (3)")
        .doesNotContain("Fir", snapshot.id());
    assertThat(export(snapshot, pain, OverlapPart.DRAWN))
        .contains("Yew 2011", "Cob")
        .doesNotContain("Fir");
    assertThat(export(snapshot, pain, OverlapPart.OUTCOMES)).contains("pain,2,3,4,0,0.333");
    assertThat(export(snapshot, pain, OverlapPart.METHODS))
        .contains("33.3% (very high; N = 4, r = 3, c = 2)", "studies, 1 is marked as retracted")
        .doesNotContain("Fir");
    assertThat(export(snapshot, OverlapScope.WHOLE, OverlapPart.METHODS))
        .contains("Of the reviews, 1 (Fir 2015) is marked as retracted");
  }

  @ParameterizedTest
  @CsvSource({"NAME, Elm Fir Yew", "YEAR, Yew Fir Elm", "SIZE, Elm Fir Yew"})
  void reviewsComeInTheOrderChosen(OverlapScope.Order order, String names) {
    assertThat(
            OverlapFinder.of(
                    overviewOf(Harness.load(files("inclusions.csv", INCLUSIONS))), where(order))
                .members())
        .extracting(review -> review.id().substring(0, 3))
        .containsExactly(names.split(" "));
  }

  @Test
  void aRowGoesByAPaperThatIsCountedAndCopiesAreRetractedOnce() {
    Snapshot snapshot =
        Harness.load(
            files(
                "A.ris",
                withDois("p", "x"),
                "B.ris",
                withDois("q", "y"),
                "items.csv",
                "id,outcome\n10.5555/p,sleep\n10.5555/q,pain\n10.5555/x,pain"));
    STEMMA
        .sameOrigins()
        .decide(
            snapshot,
            new Ref("item", "10.5555/p"),
            new Ref("item", "10.5555/q"),
            SameOrigin.Decision.SAME,
            SIGNED);
    STEMMA
        .sameOrigins()
        .decide(
            snapshot,
            new Ref("item", "10.5555/x"),
            new Ref("item", "10.5555/y"),
            SameOrigin.Decision.COPY,
            SIGNED);
    Stream.of("p", "x", "y")
        .forEach(
            id ->
                STEMMA
                    .retractions()
                    .retract(snapshot, new Ref("item", "10.5555/" + id), null, SIGNED));
    OverlapScope pain = where(OverlapScope.Order.NAME, "outcome: pain");

    assertThat(OverlapFinder.of(overviewOf(snapshot), pain).origins())
        .extracting(Ref::id)
        .containsExactly("10.5555/q", "10.5555/x");
    assertThat(export(snapshot, pain, OverlapPart.METHODS))
        .contains("studies, 1 is marked as retracted");
  }

  @Test
  void numberedReviewsGoByTheirLabelsAndSearchDatesGiveWhatCameTooLate() {
    Snapshot snapshot =
        Harness.load(
            files(
                "inclusions.csv",
                "Review,Study\n1,11\n2,11\n2,12\n2,13",
                "items.csv",
"""
id,label,year,search date
1,Old,2011,2010-06
2,New,2021,2020-01
11,Ash,2005,
12,Box,2015,
13,Cob,2010,
"""));

    assertThat(export(snapshot, OverlapScope.WHOLE, OverlapPart.MATRIX).lines())
        .containsSubsequence("Ash,1,1", "Box,1,NA", "Cob,1,0")
        .first()
        .asString()
        .endsWith("New,Old");
  }

  @Test
  void aNameInAMatrixSteersNoTerminalAndComesBackFromAWorkbook() throws IOException {
    Snapshot snapshot =
        Harness.load(
            files(
                "links.csv",
"""
from,relation,to
v,supported by,a
v,supported by,b
a,cites,s_x0041_
b,cites,t\u009b2J
"""));
    Function<OverlapPart, byte[]> export =
        part -> {
          var out = new ByteArrayOutputStream();
          Uncheck.run(
              () ->
                  STEMMA
                      .exports()
                      .overlap(snapshot, new Ref("item", "v"), OverlapScope.WHOLE, part, false)
                      .writeTo(out));
          return out.toByteArray();
        };

    assertThat(new String(export.apply(OverlapPart.MATRIX), UTF_8))
        .contains("t\\u009b2J")
        .doesNotContain("\u009b");
    try (var book = new XSSFWorkbook(new ByteArrayInputStream(export.apply(OverlapPart.XLSX)))) {
      assertThat(book.getSheetAt(0).getRow(1).getCell(0).getStringCellValue())
          .isEqualTo("s_x0041_");
    }
  }
}
