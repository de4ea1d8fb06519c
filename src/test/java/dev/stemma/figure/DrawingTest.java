package dev.stemma.figure;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.browse.Direction;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.Neighbour;
import dev.stemma.format.all.Formats;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.English;
import dev.stemma.util.Json;
import dev.stemma.util.PageRequest;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Whatever is drawn, no cards overlap, no link crosses a card, and nothing is hidden without a
 * count.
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
      check(
          snapshot,
          Exploration.of(
              record.summary().ref(),
              Formats.of(snapshot.family()).kind(record.summary().kind()).isAllSupport()));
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

    assertThat(check(snapshot, Exploration.of(new Ref("claim", "c"), true)).cards())
        .anyMatch(card -> card.originOf != null);
    check(snapshot, Exploration.of(first, false));
    check(snapshot, Exploration.of(new Ref("evidence", "n1000"), false));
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
                new FoldedGraph.View(
                    first, false, Map.of(Direction.DOWN, opened), List.of(), List.of(), Set.of()),
                List.of(),
                List.of(),
                List.of()));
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
      var builder = new DiagramBuilder(List.of(), List.of());
      cards.forEach(builder::add);
      for (int link = random.nextInt(size * 3); link > 0; link--) {
        builder
            .link(
                cards.get(random.nextInt(size)),
                cards.get(random.nextInt(size)),
                Arrow.Stroke.PLAIN)
            .words
            .add("derived from");
      }
      checkLayouts(builder.build());
    }
  }

  private static Diagram check(Snapshot snapshot, Exploration exploration) {
    Diagram diagram = STEMMA.figures().ofRecord(snapshot, exploration);
    checkLayouts(diagram);
    Set<Ref> drawn = diagram.records().collect(toSet());
    Set<Ref> accounted = new HashSet<>(drawn);
    for (Card card : diagram.cards()) {
      if (card.folded() != null) {
        List<Ref> held = card.folded().contents().stream().map(Neighbour::record).toList();
        assertThat(card.name()).startsWith(English.number(Set.copyOf(held).size()) + " more");
        assertThat(held).noneMatch(drawn::contains);
        accounted.addAll(held);
      }
    }
    if (!exploration.view().support()) {
      // Going out from the record, the first that is not drawn on any way is in a fold.
      for (Lineages.Depth depth :
          List.of(new Lineages.Depth(null, 0), new Lineages.Depth(0, null))) {
        boolean up = depth.up() == null;
        assertThat(
                STEMMA
                    .lineages()
                    .lineage(snapshot, exploration.view().focus(), depth, Integer.MAX_VALUE)
                    .edges())
            .filteredOn(
                edge ->
                    edge.type().has(LinkType.Trait.LINEAGE)
                        && drawn.contains(up ? edge.from() : edge.to()))
            .allMatch(edge -> accounted.contains(up ? edge.to() : edge.from()));
      }
    }
    return diagram;
  }

  private static void checkLayouts(Diagram diagram) {
    for (Drawing drawing :
        List.of(
            Drawing.forScreen(diagram, Flow.RIGHT, null), Drawing.forPrint(diagram, Flow.DOWN))) {
      LayeredLayout layout = drawing.layout();
      List<Rectangle2D> boxes = layout.boxes();
      var whole = new Rectangle2D.Double(0, 0, layout.size().width(), layout.size().height());
      assertThat(boxes)
          .allMatch(whole::contains)
          .allMatch(box -> boxes.stream().filter(box::intersects).count() == 1);
      List<Rectangle2D> insides =
          boxes.stream()
              .<Rectangle2D>map(
                  box ->
                      new Rectangle2D.Double(
                          box.getX() + 1, box.getY() + 1, box.getWidth() - 2, box.getHeight() - 2))
              .toList();
      assertThat(layout.routes())
          .noneMatch(route -> crosses(route.path(), insides))
          .noneMatch(
              route ->
                  route.label() != null && insides.stream().anyMatch(route.label()::intersects));
      int leftOut = diagram.arrows().size() - layout.routes().size();
      if (leftOut > 0) {
        assertThat(drawing.notes())
            .anyMatch(note -> note.contains(English.count(leftOut, "more link")));
      }
    }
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
