package dev.stemma.figure;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.stemma.util.Cancellation;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Boxes in layers, with links routed round them. What a link leads to comes before what it leads
 * from.
 *
 * @param routes one for each link
 */
record LayeredLayout(Size size, List<Rectangle2D> boxes, List<Route> routes) {
  /** Selecting or doubting a card changes no size. */
  private static final Cache<Task, LayeredLayout> KEPT =
      Caffeine.newBuilder()
          .maximumWeight(50_000)
          .<Task, LayeredLayout>weigher((task, layout) -> task.boxes().size() + task.links().size())
          .build();

  record Size(double width, double height) {
    static final Size NONE = new Size(0, 0);

    /** As it is when the figure is turned to run downward, or back. */
    Size turned(Flow flow) {
      return flow == Flow.DOWN ? this : new Size(/* width= */ height, /* height= */ width);
    }
  }

  /** Between boxes, by their positions in the list. */
  record Link(int from, int to, Size label) {}

  /**
   * The way of a link.
   *
   * @param points a chain of cubic curves: its start, then three points for each
   * @param label null if it has none
   */
  record Route(List<Point2D> points, @Nullable Rectangle2D label) {
    Path2D path() {
      var path = new Path2D.Double();
      path.moveTo(points.get(0).getX(), points.get(0).getY());
      for (int i = 1; i + 2 < points.size(); i += 3) {
        path.curveTo(
            points.get(i).getX(),
            points.get(i).getY(),
            points.get(i + 1).getX(),
            points.get(i + 1).getY(),
            points.get(i + 2).getX(),
            points.get(i + 2).getY());
      }
      return path;
    }
  }

  private record Task(List<Size> boxes, List<Link> links, Set<Integer> folds, Flow flow) {}

  /** Each of the {@code folds} is kept close to the box that it hangs on. */
  static LayeredLayout of(List<Size> boxes, List<Link> links, Set<Integer> folds, Flow flow) {
    Cancellation.check();
    return KEPT.get(
        new Task(boxes, links, folds, flow),
        task -> {
          LayeredLayout downward =
              new LinkRouter(
                      boxes.stream().map(box -> box.turned(flow)).toList(),
                      links.stream()
                          .map(link -> new Link(link.from(), link.to(), link.label().turned(flow)))
                          .toList(),
                      folds)
                  .route();
          return flow == Flow.DOWN ? downward : downward.turnedRight();
        });
  }

  private LayeredLayout turnedRight() {
    return new LayeredLayout(
        size.turned(Flow.RIGHT),
        boxes.stream().map(LayeredLayout::mirrored).toList(),
        routes.stream()
            .map(
                route ->
                    new Route(
                        route.points().stream()
                            .<Point2D>map(point -> new Point2D.Double(point.getY(), point.getX()))
                            .toList(),
                        route.label() == null ? null : mirrored(route.label())))
            .toList());
  }

  private static Rectangle2D mirrored(Rectangle2D box) {
    return new Rectangle2D.Double(box.getY(), box.getX(), box.getHeight(), box.getWidth());
  }
}
