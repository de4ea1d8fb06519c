package dev.stemma.support;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.model.NameSkeleton;
import dev.stemma.model.Ref;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Origins, or records on the way to them, whose ids are so alike that they may be one. Only a user
 * can say that they are.
 */
public record SimilarOrigins(List<Ref> origins) {

  static List<SimilarOrigins> among(Stream<Ref> origins, BiPredicate<Ref, Ref> worthJoining) {
    return origins
        .sorted()
        .collect(groupingBy(origin -> NameSkeleton.of(origin.id()), LinkedHashMap::new, toList()))
        .entrySet()
        .stream()
        .filter(alike -> !alike.getKey().isEmpty())
        .map(Map.Entry::getValue)
        .map(
            alike ->
                alike.stream()
                    .filter(
                        each -> each.equals(alike.get(0)) || worthJoining.test(alike.get(0), each))
                    .toList())
        .filter(alike -> alike.size() > 1)
        .map(SimilarOrigins::new)
        .toList();
  }
}
