package dev.stemma.web.browse;

import static java.util.stream.Collectors.toSet;

import dev.stemma.browse.Direction;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.FigureView;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What a record's drawing is to show. Records are given as {@code kind/id}. */
public final class ExplorationQuery {
  @RestQuery @Nullable FigureView view;
  @RestQuery List<String> up = List.of();
  @RestQuery List<String> down = List.of();
  @RestQuery List<String> step = List.of();
  @RestQuery List<String> origins = List.of();
  @RestQuery List<String> hide = List.of();
  @RestQuery List<String> show = List.of();
  @RestQuery List<String> doubt = List.of();
  @RestQuery List<String> path = List.of();

  /** {@code support} is the view to take if none is named. */
  public Exploration from(Ref focus, boolean support) {
    if (view == FigureView.OVERLAP) {
      throw Problem.badRequest(
          "An overlap cannot be explored. Use the view `lineage` or `support`.");
    }
    return new Exploration(
        new FoldedGraph.View(
            focus,
            view == null ? support : view == FigureView.SUPPORT,
            Map.of(Direction.UP, refs(up), Direction.DOWN, refs(down)),
            refs(step),
            refs(origins),
            hide.stream().map(LinkType::parse).collect(toSet())),
        refs(show),
        refs(doubt),
        refs(path));
  }

  void requireNone() {
    if (!Stream.of(up, down, step, origins, hide, show, doubt, path).allMatch(List::isEmpty)) {
      throw Exploration.notExplorable();
    }
  }

  private static List<Ref> refs(List<String> typed) {
    return typed.stream()
        .map(
            each ->
                Ref.parse(each)
                    .orElseThrow(
                        () ->
                            Problem.badRequest("Write " + TextUtils.quote(each) + " as kind/id.")))
        .toList();
  }
}
