package dev.stemma.figure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import dev.stemma.figure.LayeredLayout.Link;
import dev.stemma.figure.LayeredLayout.Route;
import dev.stemma.figure.LayeredLayout.Size;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * Lays boxes out downward, and draws their links. The library's own curves wander, so it is asked
 * only for places: once for the layers, and again with a thin box for each layer that a link
 * passes. A link then runs straight through layers and bends only in the gaps between them, where
 * it can meet no box.
 */
final class LinkRouter {
  /** Room for the tags on a card's edge. */
  private static final double MARGIN = 11;

  private static final double BETWEEN_LINKS = 9;

  /** Each box takes this much more of its layer than it fills. */
  private static final double PADDING = 9;

  /** A link runs straight for this long at each box, for its arrowhead. */
  private static final double STRAIGHT = 5;

  /** A label keeps this much further from an arrowhead. */
  private static final double CLEARANCE = 2;

  private static final double NARROWEST_GAP = 46;
  private static final double WIDEST_GAP = 220;
  private static final double BETWEEN_ENDS = 13;

  /** In a gap with more links than this, labels would hide them, so each wording stands once. */
  private static final int MOST_LABELLED = 12;

  /** Where a label is tried, in parts of a bend's length. */
  private static final List<Double> LABEL_PLACES = List.of(0.5, 0.64, 0.36, 0.78, 0.22);

  private final List<Size> sizes;
  private final List<Link> links;
  private final double besideLabels;

  /**
   * For each link, the boxes that it passes from the earlier layer to the later, its ends included.
   */
  private final List<List<Integer>> stops = new ArrayList<>();

  /** Of the boxes, and then of the thin ones. */
  private final List<Dot.Place> places;

  private final double[] tops;
  private final double[] bottoms;

  /** How many links pass the gap after each layer. */
  private final int[] traffic;

  private final Set<Map.Entry<Integer, String>> saidInGap = new HashSet<>();
  private final List<Rectangle2D> labels = new ArrayList<>();

  /** One side of a box: towards the later layers, or towards the earlier. */
  private record Side(int box, boolean later) {}

  private record End(int link, Side side) {}

  LinkRouter(List<Size> sizes, List<Link> links, double besideLabels) {
    this.besideLabels = besideLabels;
    this.sizes = sizes;
    this.links = links;
    places = place();
    int layers = places.stream().mapToInt(Dot.Place::layer).max().orElseThrow() + 1;
    tops = new double[layers + 1];
    bottoms = new double[layers];
    traffic = new int[layers];
    spaceLayers();
  }

  private List<Dot.Place> place() {
    List<Double> breadths =
        sizes.stream().map(size -> size.width() + PADDING).collect(toCollection(ArrayList::new));
    List<Dot.Place> layered =
        Dot.place(
            breadths,
            links.stream()
                .filter(link -> link.from() != link.to())
                .map(link -> new Dot.Edge(link.to(), link.from(), 1))
                .toList(),
            BETWEEN_LINKS);
    List<Dot.Edge> edges = new ArrayList<>();
    for (Link link : links) {
      int span = layered.get(link.from()).layer() - layered.get(link.to()).layer();
      List<Integer> passed = new ArrayList<>(List.of(span > 0 ? link.to() : link.from()));
      for (int layer = 1; layer < Math.abs(span); layer++) {
        passed.add(breadths.size());
        // The first keeps room for the label.
        breadths.add(layer == 1 ? link.label().width() + 1 : 1);
      }
      passed.add(span > 0 ? link.from() : link.to());
      for (int i = 1; i < passed.size() && span != 0; i++) {
        edges.add(
            new Dot.Edge(passed.get(i - 1), passed.get(i), i > 1 && i < passed.size() - 1 ? 8 : 1));
      }
      stops.add(passed);
    }
    return breadths.size() == sizes.size() ? layered : Dot.place(breadths, edges, BETWEEN_LINKS);
  }

  /** A gap is as wide as its labels, and wider where its links are many or have far to go. */
  private void spaceLayers() {
    double[] thickness = new double[bottoms.length];
    double[] gaps = new double[bottoms.length];
    for (int box = 0; box < sizes.size(); box++) {
      thickness[layerOf(box)] = Math.max(thickness[layerOf(box)], sizes.get(box).height());
    }
    for (int link = 0; link < links.size(); link++) {
      List<Integer> passed = stops.get(link);
      for (int i = 1; i < passed.size(); i++) {
        double forLabel =
            passed.size() == 2 ? links.get(link).label().height() + 2 * besideLabels : 0;
        int gap = layerOf(passed.get(i - 1));
        double forBend = Math.abs(positionOf(passed.get(i)) - positionOf(passed.get(i - 1))) / 4;
        traffic[gap]++;
        double forTraffic = traffic[gap] * BETWEEN_LINKS / 2;
        gaps[gap] =
            NumberUtils.max(
                gaps[gap],
                NARROWEST_GAP,
                forLabel,
                Math.min(WIDEST_GAP, Math.max(forBend, forTraffic)));
      }
    }
    tops[0] = MARGIN;
    for (int layer = 0; layer < bottoms.length; layer++) {
      bottoms[layer] = tops[layer] + thickness[layer];
      tops[layer + 1] = bottoms[layer] + gaps[layer];
    }
  }

  LayeredLayout route() {
    List<Rectangle2D> boxes = IntStream.range(0, sizes.size()).mapToObj(this::boxOf).toList();
    Map<End, Double> ends = spreadEnds(boxes);
    List<Route> routes =
        IntStream.range(0, links.size()).mapToObj(link -> route(link, boxes, ends)).toList();
    Rectangle2D all = new Rectangle2D.Double(0, 0, 0, tops[bottoms.length]);
    Stream.concat(boxes.stream(), labels.stream()).forEach(all::add);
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
      return loopAt(boxes.get(first), layerOf(first), link.label());
    }
    double x = requireNonNull(ends.get(new End(number, new Side(first, true))));
    List<Point2D> points =
        new ArrayList<>(List.of(new Point2D.Double(x, boxes.get(first).getMaxY())));
    Rectangle2D label = null;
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
      int layer = layerOf(passed.get(i));
      if (i == 1 && passed.size() > 2) {
        label = placeLabel(link.label(), next, next, tops[layer], bottoms[layer]);
      } else if (i == 1
          && (traffic[layer - 1] <= MOST_LABELLED
              || saidInGap.add(Map.entry(layer - 1, link.words())))) {
        label = placeLabel(link.label(), x, next, start, end);
      }
      x = next;
    }
    addStraight(points, boxes.get(last).getMinY());
    if (first != link.from()) {
      Collections.reverse(points);
    }
    return new Route(points, label);
  }

  private static void addStraight(List<Point2D> points, double y) {
    Point2D from = points.get(points.size() - 1);
    Point2D to = new Point2D.Double(from.getX(), y);
    points.addAll(List.of(from, to, to));
  }

  /** From a box to itself, round its label. */
  private Route loopAt(Rectangle2D box, int layer, Size label) {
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
    return new Route(
        points,
        placeLabel(
            label, box.getCenterX(), box.getCenterX(), bottoms[layer] + STRAIGHT, turn - STRAIGHT));
  }

  /** On a bend, wherever no other label lies. */
  private @Nullable Rectangle2D placeLabel(
      Size size, double fromX, double toX, double start, double end) {
    if (size.equals(Size.NONE) || size.height() > end - start) {
      return null;
    }
    for (double t : LABEL_PLACES) {
      double x = fromX + (toX - fromX) * t * t * (3 - 2 * t);
      double y =
          Math.max(
              start + CLEARANCE,
              Math.min(
                  end - CLEARANCE - size.height(), start + (end - start) * t - size.height() / 2));
      var label =
          new Rectangle2D.Double(Math.max(0, x - size.width() / 2), y, size.width(), size.height());
      if (labels.stream().noneMatch(label::intersects)) {
        labels.add(label);
        return label;
      }
    }
    return null;
  }

  private int layerOf(int box) {
    return places.get(box).layer();
  }

  private double positionOf(int box) {
    return MARGIN - PADDING / 2 + places.get(box).position();
  }
}
