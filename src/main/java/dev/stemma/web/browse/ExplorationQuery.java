package dev.stemma.web.browse;

import dev.stemma.figure.Exploration;
import dev.stemma.figure.FigureView;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.Set;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What a record's drawing is to show. Records are given as {@code kind/id}. */
public final class ExplorationQuery {
  @RestQuery @Nullable FigureView view;
  @RestQuery List<String> up = List.of();
  @RestQuery List<String> down = List.of();
  @RestQuery List<String> step = List.of();
  @RestQuery List<String> origins = List.of();
  @RestQuery List<LinkType> hide = List.of();
  @RestQuery List<String> show = List.of();
  @RestQuery List<String> doubt = List.of();
  @RestQuery List<String> path = List.of();

  Exploration.Moves moves() {
    return new Exploration.Moves(
        refs(up),
        refs(down),
        refs(step),
        refs(origins),
        Set.copyOf(hide),
        refs(show),
        refs(doubt),
        refs(path));
  }

  /** {@code support} is the view to take if none is named. */
  public Exploration from(Ref focus, boolean support) {
    return moves().from(focus, view, support);
  }

  private static List<Ref> refs(List<String> typed) {
    return typed.stream()
        .map(
            each ->
                Ref.parse(each)
                    .orElseThrow(
                        () -> Problem.badRequest("Write " + UserText.quote(each) + " as kind/id.")))
        .toList();
  }
}
