package dev.stemma.web.browse;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.browse.Lineages;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.FigureView;
import dev.stemma.figure.PrintSize;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What a record's drawing is to show. Records are given as {@code kind/id}. */
public final class ExplorationQuery {
  @RestQuery @Nullable FigureView view;
  @RestQuery @Nullable PrintSize width;
  @RestQuery List<String> up = List.of();
  @RestQuery List<String> down = List.of();
  @RestQuery List<String> step = List.of();
  @RestQuery List<String> origins = List.of();
  @RestQuery List<LinkType> hide = List.of();
  @RestQuery List<String> show = List.of();
  @RestQuery List<String> doubt = List.of();
  @RestQuery List<String> path = List.of();

  PrintSize size() {
    return requireNonNullElse(width, PrintSize.PAGE);
  }

  Exploration.Moves moves(Lineages lineages, Snapshot snapshot) {
    Function<List<String>, List<Ref>> refs =
        words -> words.stream().map(word -> lineages.meantBy(snapshot, word)).toList();
    return new Exploration.Moves(
        refs.apply(up),
        refs.apply(down),
        refs.apply(step),
        refs.apply(origins),
        Set.copyOf(hide),
        refs.apply(show),
        refs.apply(doubt),
        refs.apply(path));
  }

  public Exploration from(Ref focus, Lineages lineages, Snapshot snapshot) {
    return new Exploration(focus, view, moves(lineages, snapshot), size());
  }
}
