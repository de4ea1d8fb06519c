package dev.stemma.figure;

import static java.util.Objects.requireNonNull;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the condensed figure, in a fixed width. Each band leaves its member in a lane of its
 * own, which has its label, and bends only after that. In a single column, the conclusion stands
 * above the other two.
 */
final class ColumnLayout {
  private static final double MARGIN = 11;
  private static final double BETWEEN_CARDS = 17;
  private static final double BETWEEN_LANES = 7;
  private static final double BETWEEN_HEADS = 13;

  /** Room for the arrow from a source to its origin. */
  private static final double ABOVE_ORIGIN = 26;

  /** The conclusion stays on the first screen. */
  private static final double LOWEST_CONCLUSION = 170;

  /**
   * The widths of the three columns' cards, of a label, and of the gaps before the members and
   * after the labels.
   */
  record Widths(
      double conclusion, double member, double source, double label, double before, double bend) {
    static Widths of(PrintSize size) {
      return size == PrintSize.PAGE
          ? new Widths(146, 206, 184, 152, 42, 60)
          : new Widths(386, 138, 118, 66, 24, 30);
    }

    double of(Card card) {
      if (card.is(Card.Role.HEADING) && card.column == 1) {
        return member + label;
      }
      return card.column == 0 ? conclusion : card.column == 1 ? member : source;
    }
  }

  private final Widths widths;
  private final boolean isStacked;
  private final List<Card> cards;
  private final List<LayeredLayout.Size> sizes;
  private final List<LayeredLayout.Link> links;
  private final Rectangle2D[] boxes;
  private final Map<Integer, Rectangle2D> lanes = new HashMap<>();
  private final double memberX;
  private final double laneEnd;
  private final double top;

  /** {@code cards} has the conclusion first, and a heading before each group of the others. */
  ColumnLayout(
      List<Card> cards,
      List<LayeredLayout.Size> sizes,
      List<LayeredLayout.Link> links,
      PrintSize size) {
    this.cards = cards;
    this.sizes = sizes;
    this.links = links;
    widths = Widths.of(size);
    isStacked = size == PrintSize.COLUMN;
    boxes = new Rectangle2D[cards.size()];
    memberX = MARGIN + widths.before() + (isStacked ? 0 : widths.conclusion());
    double withLabels =
        widths.member()
            + links.stream().mapToDouble(link -> link.label().width()).max().orElse(0)
            + (isStacked ? 4 : 16);
    laneEnd =
        memberX
            + inColumn(1).stream()
                .mapToDouble(box -> sizes.get(box).width())
                .reduce(withLabels, Math::max);
    top = isStacked ? MARGIN + sizes.get(0).height() + BETWEEN_CARDS : MARGIN;
  }

  LayeredLayout place() {
    double bottom = placeMembers();
    placeSources();
    double height = sizes.get(0).height();
    put(
        0,
        MARGIN,
        isStacked
            ? MARGIN
            : Math.max(MARGIN, Math.min(LOWEST_CONCLUSION, (top + bottom - height) / 2)),
        height);
    Rectangle2D all = new Rectangle2D.Double();
    Stream.of(boxes).forEach(all::add);
    return new LayeredLayout(
        new LayeredLayout.Size(all.getMaxX() + MARGIN, all.getMaxY() + MARGIN),
        List.of(boxes),
        IntStream.range(0, links.size()).mapToObj(this::route).toList());
  }

  private List<Integer> inColumn(int column) {
    return IntStream.range(1, cards.size())
        .filter(box -> cards.get(box).column == column)
        .boxed()
        .toList();
  }

  private List<Integer> linksWith(Predicate<LayeredLayout.Link> test) {
    return IntStream.range(0, links.size())
        .filter(link -> test.test(links.get(link)))
        .boxed()
        .toList();
  }

  private double placeMembers() {
    double y = top;
    for (int box : inColumn(1)) {
      List<Integer> bands = linksWith(link -> link.from() == box);
      double needed =
          bands.stream()
              .mapToDouble(band -> links.get(band).label().height() + BETWEEN_LANES)
              .sum();
      double height = Math.max(sizes.get(box).height(), needed);
      put(box, memberX, y, height);
      double lane = y + (height - needed + BETWEEN_LANES) / 2;
      for (int band : bands) {
        LayeredLayout.Size label = links.get(band).label();
        lanes.put(
            band,
            new Rectangle2D.Double(
                (memberX + widths.member() + laneEnd - label.width()) / 2,
                lane,
                label.width(),
                label.height()));
        lane += label.height() + BETWEEN_LANES;
      }
      y += height + (cards.get(box).is(Card.Role.HEADING) ? BETWEEN_CARDS / 2 : BETWEEN_CARDS);
    }
    return y - BETWEEN_CARDS;
  }

  /** Each as level with its bands as those before it allow. A source's own origin follows it. */
  private void placeSources() {
    double x = laneEnd + widths.bend();
    double y = top;
    List<Integer> column = inColumn(2);
    List<Integer> ordered =
        column.stream()
            .filter(box -> linksWith(link -> link.to() == box).size() == bandsTo(box).size())
            .sorted(Comparator.comparingDouble(this::levelOf))
            .toList();
    double left = column.stream().mapToDouble(box -> heightOf(box) + BETWEEN_CARDS).sum();
    double bottom =
        Stream.of(boxes)
                .filter(Objects::nonNull)
                .mapToDouble(Rectangle2D::getMaxY)
                .max()
                .orElse(top)
            + BETWEEN_CARDS;
    for (int box : ordered) {
      // No lower than leaves the others their room, and the first stays on the first screen.
      double lowest =
          Math.min(bottom - left, ordered.indexOf(box) == 1 ? top + LOWEST_CONCLUSION : bottom);
      y = Math.max(y, Math.min(lowest, levelOf(box) - heightOf(box) / 2));
      put(box, x, y, heightOf(box));
      y += heightOf(box);
      left -= heightOf(box) + BETWEEN_CARDS;
      for (int link : linksWith(each -> each.from() == box)) {
        int origin = links.get(link).to();
        put(origin, x, y + ABOVE_ORIGIN, heightOf(origin));
        y += ABOVE_ORIGIN + heightOf(origin);
      }
      y += cards.get(box).is(Card.Role.HEADING) ? BETWEEN_CARDS / 2 : BETWEEN_CARDS;
    }
  }

  private double heightOf(int source) {
    return Math.max(sizes.get(source).height(), BETWEEN_HEADS * (bandsTo(source).size() + 1));
  }

  private double levelOf(int source) {
    return bandsTo(source).stream()
        .mapToDouble(band -> laneOf(band).getCenterY())
        .average()
        .orElse(cards.get(source).is(Card.Role.HEADING) ? 0 : Double.MAX_VALUE);
  }

  private List<Integer> bandsTo(int source) {
    return linksWith(link -> link.to() == source && cards.get(link.from()).column == 1);
  }

  private Rectangle2D laneOf(int band) {
    return requireNonNull(lanes.get(band));
  }

  private void put(int box, double x, double y, double height) {
    boxes[box] = new Rectangle2D.Double(x, y, sizes.get(box).width(), height);
  }

  private LayeredLayout.Route route(int number) {
    LayeredLayout.Link link = links.get(number);
    Rectangle2D from = boxes[link.from()];
    Rectangle2D to = boxes[link.to()];
    if (link.from() == 0) {
      return isStacked
          ? downTheSide(from, to, link.to())
          : across(
              from.getMaxX(), from.getCenterY(), from.getMaxX(), to.getX(), to.getCenterY(), null);
    }
    if (!lanes.containsKey(number)) {
      Point2D start = new Point2D.Double(from.getCenterX(), from.getMaxY());
      Point2D end = new Point2D.Double(from.getCenterX(), to.getY());
      return new LayeredLayout.Route(List.of(start, start, end, end), null);
    }
    List<Integer> arriving =
        bandsTo(link.to()).stream()
            .sorted(Comparator.comparingDouble(band -> laneOf(band).getY()))
            .toList();
    double pitch = Math.min(2 * BETWEEN_HEADS, to.getHeight() / (arriving.size() + 1));
    return across(
        from.getMaxX(),
        laneOf(number).getCenterY(),
        laneEnd,
        to.getX(),
        to.getCenterY() + (arriving.indexOf(number) - (arriving.size() - 1) / 2.0) * pitch,
        laneOf(number));
  }

  /** Straight as far as {@code bendX}, and again for its head. */
  private static LayeredLayout.Route across(
      double startX,
      double startY,
      double bendX,
      double endX,
      double endY,
      @Nullable Rectangle2D label) {
    double headX = endX - MARGIN;
    Point2D start = new Point2D.Double(startX, startY);
    Point2D bend = new Point2D.Double(bendX, startY);
    Point2D head = new Point2D.Double(headX, endY);
    Point2D end = new Point2D.Double(endX, endY);
    return new LayeredLayout.Route(
        List.of(
            start,
            start,
            bend,
            bend,
            new Point2D.Double((bendX + headX) / 2, startY),
            new Point2D.Double((bendX + headX) / 2, endY),
            head,
            head,
            end,
            end),
        label);
  }

  /** Each heading's members share a stem, and a later one runs further out. */
  private LayeredLayout.Route downTheSide(Rectangle2D from, Rectangle2D to, int member) {
    double x =
        memberX
            - 14
            - (cards.get(member).under.equals(cards.get(inColumn(1).get(0)).under) ? 0 : 7);
    Point2D start = new Point2D.Double(x, from.getMaxY());
    Point2D corner = new Point2D.Double(x, to.getCenterY());
    Point2D end = new Point2D.Double(to.getX(), to.getCenterY());
    return new LayeredLayout.Route(List.of(start, start, corner, corner, corner, end, end), null);
  }
}
