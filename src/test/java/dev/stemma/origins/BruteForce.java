package dev.stemma.origins;

import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Ref;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The definitions of docs/shared-origins.md, computed in the most direct way. */
record BruteForce(
    Map<Ref, Set<Ref>> parents, Map<Ref, Set<Ref>> sources, List<List<Ref>> sameOrigins) {
  BruteForce asRecorded() {
    return new BruteForce(parents, sources, List.of());
  }

  private Stream<Ref> next(Ref record) {
    Stream<Ref> same =
        sameOrigins.stream().filter(pair -> pair.contains(record)).flatMap(List::stream);
    return Stream.of(
            parents.getOrDefault(record, Set.of()).stream(),
            sources.getOrDefault(record, Set.of()).stream(),
            same)
        .flatMap(each -> each)
        .filter(other -> !other.equals(record));
  }

  /** The distance to all that a record leads to without touching {@code avoided}. */
  Map<Ref, Integer> reach(Ref start, Set<Ref> avoided) {
    Map<Ref, Integer> distances = new HashMap<>();
    Set<Ref> level = Set.of(start);
    for (int distance = 0; !level.isEmpty(); distance++) {
      List<Ref> fresh =
          level.stream()
              .filter(each -> !avoided.contains(each) && !distances.containsKey(each))
              .toList();
      for (Ref each : fresh) {
        distances.put(each, distance);
      }
      level = fresh.stream().flatMap(this::next).collect(toSet());
    }
    return distances;
  }

  Set<Ref> reach(Ref start) {
    return reach(start, Set.of()).keySet();
  }

  boolean isRoot(Ref record) {
    return Set.of(record).containsAll(parents.getOrDefault(record, Set.of()));
  }

  private boolean isOrigin(Ref record) {
    return isRoot(record) || next(record).anyMatch(other -> reach(other).contains(record));
  }

  Set<Ref> origins(Ref member) {
    return reach(member).stream().filter(this::isOrigin).collect(toSet());
  }

  Set<Set<Ref>> groups(Set<Ref> members) {
    Set<Set<Ref>> all =
        members.stream()
            .flatMap(member -> origins(member).stream())
            .map(
                origin ->
                    members.stream()
                        .filter(member -> origins(member).contains(origin))
                        .collect(toSet()))
            .filter(group -> group.size() > 1)
            .collect(toSet());
    return all.stream()
        .filter(
            group ->
                all.stream()
                    .noneMatch(other -> other.size() > group.size() && other.containsAll(group)))
        .collect(toSet());
  }

  /** The fewest origins that touch every member: no true {@code atMost} is below this. */
  int smallestCover(Set<Ref> members) {
    if (members.isEmpty()) {
      return 0;
    }
    return 1
        + origins(members.iterator().next()).stream()
            .mapToInt(
                origin ->
                    smallestCover(
                        members.stream()
                            .filter(member -> !origins(member).contains(origin))
                            .collect(toSet())))
            .min()
            .orElseThrow();
  }

  WhatIf.Reliance reliance(Ref member, Set<Ref> named) {
    Set<Ref> doubted = new HashSet<>(named);
    for (int round = 0; round < sameOrigins.size(); round++) {
      sameOrigins.stream()
          .filter(pair -> !Collections.disjoint(pair, doubted))
          .forEach(doubted::addAll);
    }
    if (Collections.disjoint(reach(member), doubted)) {
      return WhatIf.Reliance.NOT_AT_ALL;
    }
    return reach(member, doubted).keySet().stream().anyMatch(this::isOrigin)
        ? WhatIf.Reliance.PARTLY
        : WhatIf.Reliance.ONLY;
  }
}
