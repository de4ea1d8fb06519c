package dev.stemma.figure;

import dev.stemma.util.Tasks;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.graphper.api.Graphviz;
import org.graphper.api.Line;
import org.graphper.api.Node;
import org.graphper.api.attributes.Dir;
import org.graphper.api.attributes.Layout;
import org.graphper.api.attributes.NodeShapeEnum;
import org.graphper.api.attributes.Splines;
import org.graphper.draw.DrawGraph;
import org.graphper.draw.NodeDrawProp;

/**
 * Puts boxes in layers and in order, with few crossings, by the layout library's port of Graphviz's
 * {@code dot}.
 */
final class Dot {
  /** The library takes inches. */
  private static final double INCH = Graphviz.PIXEL;

  /** Past this many boxes and edges, the quicker method is used, which aligns boxes less well. */
  private static final int MOST_ALIGNED_EXACTLY = 300;

  /**
   * The library recurses along chains. This is many times what the longest that can be drawn takes.
   */
  private static final long STACK_BYTES = 64L << 20;

  private static final ExecutorService THREADS =
      Executors.newFixedThreadPool(
          Tasks.SIDE_BY_SIDE,
          work -> {
            var thread = new Thread(null, work, "layout", STACK_BYTES);
            thread.setDaemon(true);
            return thread;
          });

  /** Between boxes, by their positions in the list. A heavier one is kept straighter. */
  record Edge(int earlier, int later, int weight) {}

  /** Where a box's middle lies along its layer. Layers count from zero. */
  record Place(int layer, double position) {}

  private Dot() {}

  /**
   * {@code breadths} are the boxes' sizes along their layer, in which they lie at least {@code
   * apart}.
   */
  static List<Place> place(List<Double> breadths, List<Edge> edges, double apart) {
    List<Node> nodes =
        breadths.stream()
            .map(
                breadth ->
                    Node.builder()
                        .shape(NodeShapeEnum.RECT)
                        .fixedSize(true)
                        .margin(0)
                        .width(breadth / INCH)
                        .height(1)
                        .build())
            .toList();
    Graphviz.GraphvizBuilder graph = Graphviz.digraph().splines(Splines.NONE).nodeSep(apart / INCH);
    nodes.forEach(graph::addNode);
    edges.forEach(
        edge ->
            graph.addLine(
                Line.builder(nodes.get(edge.earlier()), nodes.get(edge.later()))
                    .dir(Dir.NONE)
                    .weight(edge.weight())
                    .build()));
    Layout method = nodes.size() + edges.size() > MOST_ALIGNED_EXACTLY ? Layout.DOTQ : Layout.DOT;
    DrawGraph drawn =
        Tasks.await(
            THREADS.submit(() -> method.getLayoutEngine().layout(graph.layout(method).build())));

    List<NodeDrawProp> placed = nodes.stream().map(drawn::getNodeDrawProp).toList();
    List<Long> layers =
        placed.stream().map(node -> Math.round(node.getY())).distinct().sorted().toList();
    double start = placed.stream().mapToDouble(NodeDrawProp::getLeftBorder).min().orElseThrow();
    return placed.stream()
        .map(
            node ->
                new Place(
                    Collections.binarySearch(layers, Math.round(node.getY())), node.getX() - start))
        .toList();
  }
}
