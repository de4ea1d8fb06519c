package dev.stemma.reviews;

import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.support.SupportGraph;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A paper whose entries were joined unasked, though they share no identifier. */
public record JoinedPaper(Ref paper, List<String> entries) {
  public static List<JoinedPaper> in(SupportGraph graph) {
    return graph.once(
        JoinedPaper.class,
        () ->
            IntStream.range(0, graph.size())
                .mapToObj(graph::node)
                .flatMap(
                    node ->
                        node.fields().get(Vocabulary.Field.JOINED_FROM) instanceof List<?> entries
                                && !entries.isEmpty()
                            ? Stream.of(
                                new JoinedPaper(
                                    node.ref(), entries.stream().map(String::valueOf).toList()))
                            : Stream.empty())
                .sorted(Comparator.comparing(JoinedPaper::paper))
                .toList());
  }
}
