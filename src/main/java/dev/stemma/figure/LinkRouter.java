package dev.stemma.figure;

import static java.util.Objects.requireNonNull;

import dev.stemma.figure.LayeredLayout.Link;
import dev.stemma.figure.LayeredLayout.Route;
import dev.stemma.figure.LayeredLayout.Size;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Lays boxes out downward, and draws their links. The library's own curves wander, so it is asked
 * only for places: once for the layers, and again with a thin box for each layer that a link
 * passes. A link then runs straight through layers and bends only in the gaps between them, where
 * it can meet no box. A label is one of those boxes, so no other link or label can touch it.
 */
final class LinkRouter {
  /** Room for the tags on a card's edge. */
  private static final double MARGIN = 11;

  private static final double BETWEEN_LINKS = 9;

  /** Each box takes this much more of its layer than it fills. */
  private static final double PADDING = 9;

  /** A link runs straight for this long at each box, for its arrowhead. */
  private static final double STRAIGHT = 5;

  private static final double NARROWEST_GAP = 36;

  /** Beside a layer that has only labels. */
  private static final double BESIDE_LABELS = 18;

  private static final double WIDEST_GAP = 220;
  private static final double BETWEEN_ENDS = 13;

  /** Of the boxes, and then of the thin ones and the labels. */
  private final List<Size> sizes;

  private final int boxCount;
  private final List<Link> links;

  /**
   * For each link, the boxes that it passes from the earlier layer to the later, its ends included.
   */
  private final List<List<Integer>> stops = new ArrayList<>();

  /** For each link that has a label, the box of that. */
  private final Map<Integer, Integer> labels = new HashMap<>();

  private final List<Dot.Place> places;

  private final double[] tops;
  private final double[] bottoms;

  /** One side of a box: towards the later layers, or towards the earlier. */
  private record Side(int box, boolean later) {}

  private record End(int link, Side side) {}

  LinkRouter(List<Size> sizes, List<Link> links, Set<Integer> folds) {
    this.sizes = new ArrayList<>(sizes);
    boxCount = sizes.size();
    this.links = links;
    places = new ArrayList<>(place());
    folds.stream().sorted().forEach(this::bringNear);
    int layers = places.stream().mapToInt(Dot.Place::layer).max().orElseThrow() + 1;
    tops = new double[layers + 1];
    bottoms = new double[layers];

    spaceLayers();
  }

  private List<Dot.Place> place() {
    List<Dot.Place> layered =
        Dot.place(
            breadths(),
            links.stream()
                .filter(link -> link.from() != link.to())
                .map(link -> new Dot.Edge(link.to(), link.from(), 1))
                .toList(),
            BETWEEN_LINKS);
    // A label between neighbouring layers gets a layer of its own, put in after the earlier one.
    var labelled = new BitSet();
    for (Link link : links) {
      int one = layered.get(link.from()).layer();
      int other = layered.get(link.to()).layer();
      if (Math.abs(one - other) == 1 && !link.label().equals(Size.NONE)) {
        labelled.set(Math.min(one, other));
      }
    }
    IntUnaryOperator layerOf =
        box -> layered.get(box).layer() + labelled.get(0, layered.get(box).layer()).cardinality();
    List<Dot.Edge> edges = new ArrayList<>();
    for (Link link : links) {
      int span = layerOf.applyAsInt(link.from()) - layerOf.applyAsInt(link.to());
      List<Integer> passed = new ArrayList<>(List.of(span > 0 ? link.to() : link.from()));
      for (int layer = 1; layer < Math.abs(span); layer++) {
        boolean isLabel = layer == Math.abs(span) / 2 && !link.label().equals(Size.NONE);
        if (isLabel) {
          labels.put(stops.size(), sizes.size());
        }
        passed.add(sizes.size());
        sizes.add(isLabel ? link.label() : Size.NONE);
      }
      passed.add(span > 0 ? link.from() : link.to());
      for (int i = 1; i < passed.size() && span != 0; i++) {
        edges.add(
            new Dot.Edge(passed.get(i - 1), passed.get(i), i > 1 && i < passed.size() - 1 ? 8 : 1));
      }
      stops.add(passed);
    }
    return sizes.size() == boxCount ? layered : Dot.place(breadths(), edges, BETWEEN_LINKS);
  }

  private List<Double> breadths() {
    return IntStream.range(0, sizes.size()).mapToObj(this::breadthOf).toList();
  }

  private double breadthOf(int box) {
    return sizes.get(box).width() + (box < boxCount ? PADDING : 1);
  }

  /**
   * A fold at the end of a hundred cards would be far off the screen. The boxes between it and its
   * place each move along by one.
   */
  private void bringNear(int fold) {
    // Of several that it hangs on, the first was drawn first.
    List<Integer> passed =
        stops.stream()
            .filter(each -> each.contains(fold))
            .min(Comparator.comparing(Collections::min))
            .orElse(List.of(fold, fold));
    double wanted =
        places
            .get(passed.get(0) == fold ? passed.get(passed.size() - 1) : passed.get(0))
            .position();
    Dot.Place place = places.get(fold);
    double towards = Math.signum(wanted - place.position());
    List<Integer> between =
        IntStream.range(0, places.size())
            .filter(
                box ->
                    layerOf(box) == place.layer()
                        && (places.get(box).position() - place.position()) * towards > 0
                        && (wanted - places.get(box).position()) * towards > 0)
            .boxed()
            .sorted(
                Comparator.comparingDouble(box -> Math.abs(wanted - places.get(box).position())))
            .toList();
    if (between.size() > 1) {
      int nearest = between.get(0);
      places.set(
          fold,
          new Dot.Place(
              place.layer(),
              places.get(nearest).position()
                  + towards * (breadthOf(nearest) - breadthOf(fold)) / 2));
      between.forEach(
          box ->
              places.set(
                  box,
                  new Dot.Place(
                      place.layer(),
                      places.get(box).position() - towards * (breadthOf(fold) + BETWEEN_LINKS))));
    }
  }

  /** A gap is wider where its links are many or have far to go. */
  private void spaceLayers() {
    double[] thickness = new double[bottoms.length];
    double[] gaps = new double[bottoms.length];
    int[] traffic = new int[bottoms.length];
    var hasBoxes = new BitSet();
    for (int box = 0; box < sizes.size(); box++) {
      thickness[layerOf(box)] = Math.max(thickness[layerOf(box)], sizes.get(box).height());
      hasBoxes.set(layerOf(box), box < boxCount || hasBoxes.get(layerOf(box)));
    }
    for (List<Integer> passed : stops) {
      for (int i = 1; i < passed.size(); i++) {
        int gap = layerOf(passed.get(i - 1));
        double forBend = Math.abs(positionOf(passed.get(i)) - positionOf(passed.get(i - 1))) / 5;
        traffic[gap]++;
        boolean isNarrow =
            !(hasBoxes.get(gap) && hasBoxes.get(gap + 1))
                && !passed.get(i).equals(passed.get(i - 1));
        gaps[gap] =
            NumberUtils.max(
                gaps[gap],
                isNarrow ? BESIDE_LABELS : NARROWEST_GAP,
                Math.min(WIDEST_GAP, Math.max(forBend, traffic[gap] * BETWEEN_LINKS / 3)));
      }
    }
    tops[0] = MARGIN;
    for (int layer = 0; layer < bottoms.length; layer++) {
      bottoms[layer] = tops[layer] + thickness[layer];
      tops[layer + 1] = bottoms[layer] + gaps[layer];
    }
  }

  LayeredLayout route() {
    List<Rectangle2D> boxes = IntStream.range(0, boxCount).mapToObj(this::boxOf).toList();
    Map<End, Double> ends = spreadEnds(boxes);
    List<Route> routes =
        IntStream.range(0, links.size()).mapToObj(link -> route(link, boxes, ends)).toList();
    Rectangle2D all = new Rectangle2D.Double(0, 0, 0, tops[bottoms.length]);
    Stream.concat(boxes.stream(), labels.values().stream().map(this::boxOf)).forEach(all::add);
    routes.forEach(route -> route.points().forEach(all::add));
    return new LayeredLayout(
        new Size(all.getMaxX() + MARGIN, all.getMaxY() + MARGIN), boxes, routes);
  }

  private Rectangle2D boxOf(int box) {
    Size size = sizes.get(box);
    return new Rectangle2D.Double(
        positionOf(box) - size.width() / 2,
        (tops[layerOf(box)] + bottoms[layerOf(box)] - size.height()) / 2,
        size.width(),
        size.height());
  }

  /**
   * Along each side of a box, in the order of where the links go, so that they do not cross at it.
   */
  private Map<End, Double> spreadEnds(List<Rectangle2D> boxes) {
    Map<Side, List<Map.Entry<Integer, Double>>> heading = new HashMap<>();
    for (int link = 0; link < links.size(); link++) {
      List<Integer> passed = stops.get(link);
      int last = passed.size() - 1;
      if (links.get(link).from() != links.get(link).to()) {
        heading
            .computeIfAbsent(new Side(passed.get(0), true), side -> new ArrayList<>())
            .add(Map.entry(link, positionOf(passed.get(1))));
        heading
            .computeIfAbsent(new Side(passed.get(last), false), side -> new ArrayList<>())
            .add(Map.entry(link, positionOf(passed.get(last - 1))));
      }
    }
    Map<End, Double> ends = new HashMap<>();
    heading.forEach(
        (side, some) -> {
          some.sort(Map.Entry.comparingByValue());
          Rectangle2D box = boxes.get(side.box());
          double pitch = Math.min(BETWEEN_ENDS, (box.getWidth() - BETWEEN_ENDS) / some.size());
          for (int i = 0; i < some.size(); i++) {
            ends.put(
                new End(some.get(i).getKey(), side),
                box.getCenterX() + (i - (some.size() - 1) / 2.0) * pitch);
          }
        });
    return ends;
  }

  private Route route(int number, List<Rectangle2D> boxes, Map<End, Double> ends) {
    Link link = links.get(number);
    List<Integer> passed = stops.get(number);
    int first = passed.get(0);
    int last = passed.get(passed.size() - 1);
    if (first == last) {
      return loopAt(boxes.get(first), layerOf(first));
    }
    double x = requireNonNull(ends.get(new End(number, new Side(first, true))));
    List<Point2D> points =
        new ArrayList<>(List.of(new Point2D.Double(x, boxes.get(first).getMaxY())));

    for (int i = 1; i < passed.size(); i++) {
      double next =
          i == passed.size() - 1
              ? requireNonNull(ends.get(new End(number, new Side(last, false))))
              : positionOf(passed.get(i));
      double start = bottoms[layerOf(passed.get(i - 1))] + STRAIGHT;
      double end = tops[layerOf(passed.get(i))] - STRAIGHT;
      addStraight(points, start);
      points.addAll(
          List.of(
              new Point2D.Double(x, (start + end) / 2),
              new Point2D.Double(next, (start + end) / 2),
              new Point2D.Double(next, end)));

      x = next;
    }
    addStraight(points, boxes.get(last).getMinY());
    if (first != link.from()) {
      Collections.reverse(points);
    }
    return new Route(points, Optional.ofNullable(labels.get(number)).map(this::boxOf).orElse(null));
  }

  private static void addStraight(List<Point2D> points, double y) {
    Point2D from = points.get(points.size() - 1);
    Point2D to = new Point2D.Double(from.getX(), y);
    points.addAll(List.of(from, to, to));
  }

  /** From a box to itself. */
  private Route loopAt(Rectangle2D box, int layer) {
    double reach = Math.min(box.getWidth() / 2 - STRAIGHT, 2 * BETWEEN_ENDS);
    double turn = tops[layer + 1];
    List<Point2D> points =
        new ArrayList<>(List.of(new Point2D.Double(box.getCenterX() - reach, box.getMaxY())));
    addStraight(points, bottoms[layer] + STRAIGHT);
    points.addAll(
        List.of(
            new Point2D.Double(box.getCenterX() - reach, turn),
            new Point2D.Double(box.getCenterX() + reach, turn),
            new Point2D.Double(box.getCenterX() + reach, bottoms[layer] + STRAIGHT)));
    addStraight(points, box.getMaxY());
    return new Route(points, null);
  }

  private int layerOf(int box) {
    return places.get(box).layer();
  }

  private double positionOf(int box) {
    return MARGIN - PADDING / 2 + places.get(box).position();
  }
}
