package dev.stemma.figure;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.browse.Lineages;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import dev.stemma.util.PageRequest;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Whatever is drawn, no cards overlap, no link crosses a card or another's label, and nothing is
 * hidden without a count.
 */
class DrawingTest {
  private static final int SIZE = 2100;

  static Stream<String> examples() {
    return Json.read(Uploaded.example("demo.json"))
        .valueStream()
        .map(example -> example.path("folder").asText());
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("examples")
  void everyRecordOfAnExampleIsDrawnSoundly(String example) {
    Snapshot snapshot = Harness.load(Uploaded.folder(example));
    List<Records.Listed> records = STEMMA.search().named(snapshot, "", PageRequest.ALL).items();

    assertThat(records).isNotEmpty();
    for (Records.Listed record : records) {
      check(snapshot, Exploration.of(record.summary().ref()));
    }
    STEMMA.figures().ofSnapshot(snapshot).ifPresent(DrawingTest::checkLayouts);
  }

  private static String[] parentsOf(String shape, int number) {
    IntStream parents =
        switch (shape) {
          case "chain" -> IntStream.of(number - 1);
          case "star" -> IntStream.of(number == 0 ? -1 : 0);
          case "ring" -> IntStream.of((number + SIZE - 1) % SIZE);
          default ->
              number % 3 == 0
                  ? IntStream.of(number - 1, number - 2)
                  : IntStream.of(number - number % 3);
        };
    return parents
        .filter(parent -> parent >= 0)
        .mapToObj(parent -> "n" + parent)
        .toArray(String[]::new);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"chain", "star", "ring", "ladder"})
  void anAwkwardShapeIsDrawnSoundlyHoweverFarItIsOpened(String shape) {
    List<Draft> records =
        new ArrayList<>(
            List.of(claim("c"), evaluation("v", "c").supportedBy("n2099", "n2098", "n700")));
    IntStream.range(0, SIZE).forEach(i -> records.add(evidence("n" + i).from(parentsOf(shape, i))));
    Snapshot snapshot = Harness.load(records);
    var first = new Ref("evidence", "n0");

    assertThat(
            check(
                    snapshot,
                    new Exploration(
                        new Ref("claim", "c"),
                        FigureView.SUPPORT,
                        Exploration.Moves.NONE,
                        PrintSize.PAGE))
                .cards())
        .anyMatch(card -> card.originOf != null);
    check(snapshot, Exploration.of(first));
    check(snapshot, Exploration.of(new Ref("evidence", "n1000")));
    if (shape.equals("ring")) {
      // Opened, it is the chain again.
      return;
    }
    List<Ref> opened =
        IntStream.range(0, 1300)
            .mapToObj(i -> shape.equals("star") ? first : new Ref("evidence", "n" + i))
            .toList();
    Diagram full =
        check(
            snapshot,
            new Exploration(
                first,
                null,
                new Exploration.Moves(
                    List.of(), opened, List.of(), List.of(), Set.of(), List.of(), List.of(),
                    List.of()),
                PrintSize.PAGE));
    assertThat(full.notes()).anyMatch(note -> note.contains("no more folds open"));
  }

  @Test
  void anyTangleIsLaidOutSoundlyAndWhatIsLeftOutIsCounted() {
    var random = new Random(1);
    for (int size : List.of(1, 2, 3, 5, 5, 8, 8, 13, 13, 21, 21, 34, 150)) {
      List<Card> cards =
          IntStream.range(0, size)
              .mapToObj(i -> new Card("n" + i, null, "word ".repeat(1 + random.nextInt(12))))
              .toList();
      var builder = new DiagramBuilder(List.of());
      cards.forEach(builder::add);
      for (int link = random.nextInt(size * (size < 30 ? 5 : 2)); link > 0; link--) {
        builder
            .link(
                cards.get(random.nextInt(size)),
                cards.get(random.nextInt(size)),
                Arrow.Stroke.PLAIN)
            .words
            .add(
                List.of(
                        "derived from",
                        "derived from",
                        "quotes at some length",
                        "supported by",
                        "contradicted by")
                    .get(random.nextInt(5)));
      }
      checkLayouts(builder.build(FigureView.LINEAGE, false));
    }
  }

  private static Diagram check(Snapshot snapshot, Exploration exploration) {
    Diagram diagram = STEMMA.figures().ofRecord(snapshot, exploration);
    checkLayouts(diagram);
    if (diagram.view() == FigureView.LINEAGE) {
      assertThat(Stream.concat(diagram.records(), diagram.folded()).sorted().toList())
          .isEqualTo(
              STEMMA
                  .lineages()
                  .lineage(
                      snapshot, exploration.focus(), Lineages.Depth.UNLIMITED, Integer.MAX_VALUE)
                  .nodes()
                  .stream()
                  .map(RecordSummary::ref)
                  .sorted()
                  .toList());
    }
    return diagram;
  }

  static void checkLayouts(Diagram diagram) {
    for (Drawing drawing :
        List.of(
            Drawing.forScreen(diagram, PrintSize.PAGE, Flow.RIGHT, null),
            diagram.view() == FigureView.ORIGINS
                ? Drawing.forScreen(diagram, PrintSize.COLUMN, null, null)
                : Drawing.forPrint(diagram, PrintSize.PAGE, Flow.DOWN))) {
      LayeredLayout layout = drawing.layout();
      List<Rectangle2D> boxes = layout.boxes();
      List<Rectangle2D> labels =
          layout.routes().stream()
              .map(LayeredLayout.Route::label)
              .filter(Objects::nonNull)
              .toList();
      List<Rectangle2D> all = ListUtils.union(boxes, labels);
      var whole = new Rectangle2D.Double(0, 0, layout.size().width(), layout.size().height());
      assertThat(all)
          .allMatch(whole::contains)
          .allMatch(box -> all.stream().filter(box::intersects).count() == 1);
      List<Rectangle2D> insides = boxes.stream().map(box -> grown(box, -1)).toList();
      assertThat(layout.routes())
          .noneMatch(route -> crosses(route.path(), insides))
          .noneMatch(
              route ->
                  crosses(
                      route.path(),
                      labels.stream()
                          .filter(label -> !label.equals(route.label()))
                          .map(label -> grown(label, 3))
                          .toList()));
      assertThat(labels)
          .hasSize((int) drawing.lines().stream().filter(line -> !line.label().isEmpty()).count());
      long leftOut =
          diagram.arrows().size()
              - drawing.lines().stream()
                  .filter(line -> !line.arrow().to().is(Card.Role.HEADING))
                  .count();
      assertThat(
              Pattern.compile("(?:Left out|Too tangled to draw): ([\\d,]+)")
                  .matcher(drawing.notes().toString())
                  .results()
                  .mapToLong(count -> Long.parseLong(count.group(1).replace(",", "")))
                  .sum())
          .isEqualTo(leftOut);
    }
  }

  private static Rectangle2D grown(Rectangle2D box, double by) {
    return new Rectangle2D.Double(
        box.getX() - by, box.getY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
  }

  private static boolean crosses(Path2D path, List<Rectangle2D> boxes) {
    Rectangle around = path.getBounds();
    around.grow(1, 1);
    List<Rectangle2D> near = boxes.stream().filter(around::intersects).toList();
    double[] to = new double[6];
    Point2D from = null;
    for (PathIterator steps = path.getPathIterator(null, 0.5); !steps.isDone(); steps.next()) {
      steps.currentSegment(to);
      Point2D next = new Point2D.Double(to[0], to[1]);
      if (from != null && near.stream().anyMatch(new Line2D.Double(from, next)::intersects)) {
        return true;
      }
      from = next;
    }
    return false;
  }
}
