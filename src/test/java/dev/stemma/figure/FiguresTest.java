package dev.stemma.figure;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class FiguresTest {
  private static final Figures FIGURES = STEMMA.figures();
  private static final Ref REVIEW = new Ref("evaluation", "v");

  private static Ref ref(String id) {
    return new Ref("evidence", id);
  }

  private static Snapshot twoCopiesAndAnother() {
    return Harness.load(
        evidence("root"),
        evidence("a").from("root"),
        evidence("b").from("root"),
        evidence("other"),
        claim("c"),
        evaluation("v", "c").with("conclusion", "supported").supportedBy("a", "b", "other"));
  }

  private static Diagram draw(Snapshot snapshot, Ref record, List<Ref> doubted, List<Ref> path) {
    return FIGURES.ofRecord(
        snapshot,
        new Exploration(
            record,
            record.equals(REVIEW) ? FigureView.SUPPORT : FigureView.LINEAGE,
            new Exploration.Moves(
                List.of(), List.of(), List.of(), List.of(), Set.of(), List.of(), doubted, path),
            PrintSize.PAGE));
  }

  private static Diagram draw(Snapshot snapshot, Ref record) {
    return draw(snapshot, record, List.of(), List.of());
  }

  private static Stream<String> cards(Diagram diagram, Predicate<Card> test) {
    return diagram.cards().stream().filter(test).map(Card::name);
  }

  private static Stream<String> arrows(Diagram diagram, Predicate<Arrow> test) {
    return diagram.arrows().stream()
        .filter(test)
        .map(arrow -> arrow.from().name() + " " + arrow.label() + " " + arrow.to().name());
  }

  @Test
  void theOriginItsPathsAndTheCutAreMarkedAndNothingElse() {
    Diagram diagram = draw(twoCopiesAndAnother(), REVIEW);

    assertThat(cards(diagram, card -> card.originOf != null)).containsExactly("root");
    assertThat(cards(diagram, card -> !card.memberOf.isEmpty()))
        .containsExactlyInAnyOrder("a", "b");
    assertThat(cards(diagram, card -> card.is(Card.Role.CUT)))
        .containsExactlyInAnyOrder("root", "other");
    assertThat(arrows(diagram, Arrow::isMarked))
        .containsExactlyInAnyOrder(
            "v supported by a", "v supported by b", "a derived from root", "b derived from root");
  }

  @Test
  void anOriginBeyondWhatIsDrawnIsStillShownWithTheWayThere() {
    List<Draft> records =
        new ArrayList<>(
            List.of(claim("c"), evaluation("v", "c").supportedBy("a20", "b20"), evidence("root")));
    for (String line : List.of("a", "b")) {
      IntStream.rangeClosed(1, 20)
          .forEach(i -> records.add(evidence(line + i).from(i == 1 ? "root" : line + (i - 1))));
    }

    Diagram diagram = draw(Harness.load(records), REVIEW);

    assertThat(diagram.arrows())
        .filteredOn(arrow -> arrow.to().name().equals("root"))
        .hasSize(2)
        .allMatch(Arrow::isMarked);
  }

  @Test
  void recordsThatWereDecidedToBeOneAreBothTheOrigin() {
    Snapshot snapshot = twoCopiesAndAnother();
    draw(snapshot, REVIEW);
    STEMMA
        .sameOrigins()
        .decide(
            snapshot,
            ref("root"),
            ref("other"),
            SameOrigin.Decision.SAME,
            new DecisionLog.Signature("Ida", "One visit."));

    Diagram diagram = draw(snapshot, REVIEW);

    assertThat(cards(diagram, card -> card.originOf != null))
        .containsExactlyInAnyOrder("root", "other");
    assertThat(arrows(diagram, Arrow::isMarked))
        .contains("root decided to be the same other", "a derived from root");
    Harness.clear();
  }

  @Test
  void eachFaultyLinkIsMarkedWhereItLies() {
    Snapshot snapshot =
        Harness.load(
            evidence("top").from("x", "his", "sound").source("claim", "c"),
            evidence("x").from("y"),
            evidence("y").from("x"),
            evidence("his").about("bo"),
            evidence("sound"),
            claim("c"));

    assertThat(arrows(draw(snapshot, ref("top")), arrow -> arrow.stroke == Arrow.Stroke.FAULTY))
        .containsExactlyInAnyOrder(
            "x derived from, × loop y",
            "y derived from, × loop x",
            "top derived from, × cross subject link his",
            "top derived from, × layer invalid derivation c");
  }

  @Test
  void aFoldSaysWhatItHolds() {
    List<Draft> records = new ArrayList<>(List.of(evidence("hub")));
    IntStream.range(100, 130)
        .forEach(
            i ->
                records.add(
                    i < 127
                        ? evidence("e" + i).from("hub")
                        : evidence("e" + i).from("hub", "gone")));

    assertThat(cards(draw(Harness.load(records), ref("hub")), card -> card.is(Card.Role.FOLD)))
        .containsExactly("25 more evidence records, 3 with findings");
  }

  @Test
  void aDoubtShowsWhatFallsAndWhatIsWeakened() {
    Diagram diagram = draw(twoCopiesAndAnother(), REVIEW, List.of(ref("root")), List.of());

    assertThat(cards(diagram, card -> card.is(Card.Role.DOUBTED))).containsExactly("root");
    assertThat(cards(diagram, card -> card.is(Card.Role.FALLS)))
        .containsExactlyInAnyOrder("a", "b");
    assertThat(cards(diagram, card -> card.is(Card.Role.WEAKENED))).containsExactly("v");
  }

  @Test
  void aPathFollowsLinksIfItCanAndElseGoesAnyWay() {
    Snapshot snapshot = twoCopiesAndAnother();

    assertThat(
            arrows(
                draw(snapshot, ref("a"), List.of(), List.of(ref("root"), ref("a"))),
                arrow -> arrow.onPath))
        .containsExactly("a derived from root");
    assertThat(draw(snapshot, ref("a"), List.of(), List.of(ref("a"), ref("b"))).notes())
        .contains(
            "The shortest path between the two has 2 links. It goes against some of them: neither"
                + " record rests on the other.");
  }

  @Test
  void theMapAccountsForEveryConclusion() {
    List<Draft> records = new ArrayList<>();
    IntStream.range(0, 200).forEach(i -> records.add(claim("c" + i)));
    IntStream.range(0, 9).forEach(i -> records.add(evidence("s" + i)));
    var random = new Random(1);
    IntStream.range(0, 200)
        .forEach(
            i ->
                records.add(
                    evaluation("v" + i, "c" + i)
                        .with("conclusion", "supported")
                        .supportedBy(
                            random
                                .ints(0, 9)
                                .distinct()
                                .limit(2)
                                .mapToObj(source -> "s" + source)
                                .toArray(String[]::new))));

    Diagram map = FIGURES.ofSnapshot(Harness.load(records)).orElseThrow();

    assertThat(cards(map, card -> card.is(Card.Role.SOURCE))).hasSize(5);
    assertThat(map.cards()).hasSizeLessThanOrEqualTo(12);
    String said = cards(map, card -> true).collect(joining(" ")) + " " + map.notes();
    assertThat(
            Pattern.compile("(\\d+) (more )?conclusions")
                .matcher(said)
                .results()
                .mapToInt(count -> Integer.parseInt(count.group(1)))
                .sum())
        .isEqualTo(200);
  }

  @Test
  void aFileHasWholeLabelsAsTextInAnyScriptAndSaysWhereItIsFrom() throws IOException {
    String title = "Øresund Привет " + "long ".repeat(30) + "<last> &";
    Snapshot snapshot =
        Harness.load(
            evidence("e").with("summary", title).from("f", "g"),
            evidence("g").with("summary", "漢字"),
            evidence("f").with("summary", "مرحبا"));
    Scene scene =
        FIGURES.forFile(
            snapshot,
            new FigureRequest(
                null,
                ref("e"),
                null,
                Exploration.Moves.NONE,
                OverlapScope.WHOLE,
                0,
                null,
                PrintSize.PAGE));

    assertThat(new String(FigureFormat.SVG.write(scene), UTF_8))
        .contains(">漢字</text>", ">مرحبا</text>", "&lt;last&gt;", snapshot.id())
        .doesNotContain("…</text>", "<last>");
    try (PDDocument pdf = Loader.loadPDF(FigureFormat.PDF.write(scene))) {
      assertThat(new PDFTextStripper().getText(pdf))
          .contains("Øresund Привет", "<last>", "漢字", "Derived from", snapshot.id());
    }
    BufferedImage png = ImageIO.read(new ByteArrayInputStream(FigureFormat.PNG.write(scene)));
    assertThat((double) png.getWidth()).isBetween(scene.width() * 3 - 1, scene.width() * 3);
  }

  @Test
  void aFigureTooLargeForPixelsIsRefusedAsPngAlone() throws IOException {
    var huge = new Scene(2000, 100_000, "", List.of());

    assertThatThrownBy(() -> FigureFormat.PNG.write(huge))
        .hasMessageContaining("Ask for svg or pdf");
    assertThat(FigureFormat.PDF.write(huge)).startsWith("%PDF".getBytes(UTF_8));
  }

  @Test
  void aClaimOnTheTrailIsFollowedThroughItsEvaluationsWhichLeadWithIt() {
    Snapshot snapshot = Harness.load(Uploaded.folder("pottery-studio"));
    Ref commissions = STEMMA.records().resolveTyped(snapshot, "small-commissions");

    Diagram diagram =
        FIGURES.ofRecord(
            snapshot,
            new Exploration(
                commissions, FigureView.SUPPORT, Exploration.Moves.NONE, PrintSize.PAGE));

    assertThat(diagram.arrows())
        .filteredOn(
            arrow ->
                arrow.from().name().equals("throws-bowls") && arrow.label().equals("evaluated by"))
        .isNotEmpty()
        .allMatch(arrow -> arrow.to().heading.equals(arrow.from().heading));
  }

  @Test
  void aSentenceSaysWhatIsSharedAcrossSidesAndItsFigureDrawsThat() {
    Snapshot snapshot =
        Harness.load(
            evidence("root"),
            evidence("a").from("root"),
            evidence("b").from("root"),
            evidence("other"),
            claim("c"),
            evaluation("v", "c").supportedBy("a", "other").assessing("contradicts", "b"));

    Diagram diagram =
        FIGURES.ofRecord(
            snapshot,
            new Exploration(REVIEW, FigureView.ORIGINS, Exploration.Moves.NONE, PrintSize.PAGE));

    assertThat(diagram.caption().get(1))
        .contains(
            "No shared source is recorded among them",
            "1 record contradicts it",
            "2 records draw on “root”");
    assertThat(arrows(diagram, Arrow::isMarked)).containsExactly("a 1 step root", "b 1 step root");
  }

  @Test
  void theCondensedFigureShowsWhatOnlyUndecidedRecordsShareAndNamesWhatIsRetractedOnABand() {
    Snapshot snapshot =
        Harness.load(
            evidence("root"),
            evidence("a").from("root"),
            evidence("b").from("root"),
            evidence("first"),
            evidence("middle").from("first"),
            evidence("for").from("middle"),
            claim("c"),
            evaluation("v", "c")
                .with("conclusion", "supported")
                .supportedBy("for")
                .assessing("indeterminate", "a", "b"));
    STEMMA
        .retractions()
        .retract(snapshot, ref("middle"), null, new DecisionLog.Signature("Ida", "Withdrawn."));

    Diagram diagram =
        FIGURES.ofRecord(
            snapshot,
            new Exploration(REVIEW, FigureView.ORIGINS, Exploration.Moves.NONE, PrintSize.PAGE));

    DrawingTest.checkLayouts(diagram);
    assertThat(cards(diagram, card -> card.column == 2)).containsExactly("first", "root");
    assertThat(diagram.notes()).contains("Retracted, and not drawn: “middle”.");
  }

  @Test
  void theUsualRelationIsSaidOnceAndAnImpliedLinkIsCounted() {
    Snapshot snapshot =
        Harness.load(
            Map.of(
                "links.csv",
"""
from,relation,to
top,cites,a
a,cites,b
b,copies,c
a,cites,c
"""
                    .getBytes(UTF_8)));

    Drawing drawing =
        Drawing.forPrint(draw(snapshot, new Ref("item", "top")), PrintSize.PAGE, null);

    assertThat(drawing.lines()).hasSize(3).flatMap(Lines.Line::label).containsExactly("copies");
    assertThat(drawing.legend())
        .extracting(Legend.Key::meaning)
        .contains("Cites, unless it says otherwise");
    assertThat(drawing.notes()).contains("Left out: 1 link that a longer drawn path implies.");
  }

  @Test
  void theLegendSaysWhichSideSharesAnOrigin() {
    Snapshot snapshot =
        Harness.load(
            evidence("root"),
            evidence("a").from("root"),
            evidence("b").from("root"),
            evidence("for"),
            claim("c"),
            evaluation("v", "c").supportedBy("for").assessing("contradicts", "a", "b"));

    assertThat(Drawing.forPrint(draw(snapshot, REVIEW), PrintSize.PAGE, null).legend())
        .extracting(Legend.Key::meaning)
        .contains("2 contradicting records draw on “root”");
  }

  @Test
  void aRecordFromTheMiddleOfAChainIsDrawnInItsPlace() {
    Snapshot chain =
        Harness.load(
            IntStream.range(0, 60)
                .mapToObj(i -> i == 0 ? evidence("n0") : evidence("n" + i).from("n" + (i - 1)))
                .toList());

    Diagram diagram = draw(chain, ref("n59"), List.of(ref("n30")), List.of());

    assertThat(cards(diagram, card -> card.is(Card.Role.FOLD)))
        .containsExactly("26 more evidence records", "29 more evidence records");
    assertThat(
            arrows(
                diagram,
                arrow -> arrow.stroke == Arrow.Stroke.FOLDED && !arrow.to().name().equals("tutor")))
        .hasSize(4);
    assertThat(diagram.cards())
        .filteredOn(card -> card.description().contains("26 would fall"))
        .hasSize(1);
  }
}
