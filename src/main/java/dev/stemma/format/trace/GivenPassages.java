package dev.stemma.format.trace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/**
 * Works out what the retrievers and rerankers of an answer left for its model. Where a trace leaves
 * that open, a passage counts as given: one too many shows, and one too few could hide a leak.
 */
final class GivenPassages {
  private final NavigableSet<Long> modelStarts;
  private final Map<String, List<SpanTree.Hit>> byText = new HashMap<>();

  /** {@code spans} are those of the whole trace. */
  GivenPassages(List<Span> spans, NavigableSet<Long> modelStarts) {
    this.modelStarts = modelStarts;
    for (Span span : spans) {
      Stream.concat(span.returned().stream(), span.offered().stream())
          .filter(
              entry -> entry.text() != null && (entry.owner() != null || entry.document() != null))
          .forEach(
              entry ->
                  byText
                      .computeIfAbsent(requireNonNull(entry.text()), text -> new ArrayList<>())
                      .add(new SpanTree.Hit(span, 0, entry)));
    }
    byText.replaceAll(
        (text, hits) ->
            List.copyOf(
                hits.stream()
                    .collect(
                        toMap(
                            SpanTree.Hit::entry,
                            hit -> hit,
                            (first, again) -> first,
                            LinkedHashMap::new))
                    .values()));
  }

  /** {@code steps} are in the order of their starts. */
  List<SpanTree.Hit> to(List<Span> steps, @Nullable String user) {
    List<SpanTree.Hit> seenByAModel = new ArrayList<>();
    List<SpanTree.Hit> waiting = new ArrayList<>();
    long previous = 0;
    for (Span step : steps) {
      if (!modelStarts.subSet(previous, false, Math.max(previous, step.start()), false).isEmpty()) {
        seenByAModel.addAll(waiting);
        waiting.clear();
      }
      previous = step.start();
      // One that returned nothing may have failed, and been passed by.
      if (step.step() == Span.Step.RERANKER && !step.returned().isEmpty()) {
        waiting.removeIf(wasOfferedTo(step, waiting));
      }
      Set<Entry> taken = new HashSet<>();
      for (int position = 0; position < step.returned().size(); position++) {
        waiting.add(
            new SpanTree.Hit(
                step, position, completed(step.returned().get(position), step, user, taken)));
      }
    }
    return ListUtils.union(seenByAModel, waiting);
  }

  /** If it does not say, it was offered what the retrievers beside it found, or else all. */
  private static Predicate<SpanTree.Hit> wasOfferedTo(Span reranker, List<SpanTree.Hit> waiting) {
    if (!reranker.offered().isEmpty()) {
      Set<@Nullable String> texts = reranker.offered().stream().map(Entry::text).collect(toSet());
      return hit -> texts.contains(hit.entry().text());
    }
    Predicate<SpanTree.Hit> isBeside = hit -> hit.span().parent().equals(reranker.parent());
    return waiting.stream().anyMatch(isBeside) ? isBeside : hit -> true;
  }

  /**
   * A later step may drop metadata that another has for the same text. Another user's goes first.
   */
  private Entry completed(Entry entry, Span step, @Nullable String user, Set<Entry> taken) {
    if (entry.owner() != null && entry.document() != null) {
      return entry;
    }
    Entry fullest =
        byText.getOrDefault(requireNonNullElse(entry.text(), ""), List.of()).stream()
            .filter(other -> !other.span().id().equals(step.id()))
            .map(SpanTree.Hit::entry)
            .filter(
                other ->
                    (entry.document() == null || entry.document().equals(other.document()))
                        && (entry.owner() == null || entry.owner().equals(other.owner())))
            .min(
                Comparator.comparing((Entry other) -> taken.contains(other))
                    .thenComparing(other -> other.owner() == null)
                    .thenComparing(other -> Objects.equals(other.owner(), user)))
            .orElse(entry);
    taken.add(fullest);
    return fullest;
  }
}
