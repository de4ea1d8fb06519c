package dev.stemma.web.browse;

import static java.util.stream.Collectors.toSet;

import dev.stemma.browse.Direction;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What an outline is to show besides its focus. Records are given as {@code kind/id}. */
public final class OutlineQuery {
  @RestQuery @Nullable String view;
  @RestQuery List<String> up = List.of();
  @RestQuery List<String> down = List.of();
  @RestQuery List<String> step = List.of();
  @RestQuery List<String> origins = List.of();
  @RestQuery List<String> hide = List.of();

  FoldedGraph.View viewOf(Ref focus) {
    return new FoldedGraph.View(
        focus,
        "support".equals(view),
        Map.of(Direction.UP, refs(up), Direction.DOWN, refs(down)),
        refs(step),
        refs(origins),
        hide.stream()
            .map(
                type ->
                    TextUtils.constant(
                        LinkType.class, "type of link", type.toLowerCase(Locale.ROOT)))
            .collect(toSet()));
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
