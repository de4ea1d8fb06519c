package dev.stemma.support;

import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Ref;
import dev.stemma.whatif.Fate;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The definitions of docs/concepts/shared-origins.md, computed in the most direct way. */
record BruteForce(Map<Ref, Set<Ref>> up) {
  /** {@code links} lead to parents, sources and supporters; {@code name} joins records. */
  static BruteForce of(Map<Ref, Set<Ref>> links, UnaryOperator<Ref> name) {
    var model = new BruteForce(new HashMap<>());
    links.forEach(
        (from, targets) -> {
          for (Ref to : targets) {
            if (!name.apply(from).equals(name.apply(to))) {
              model
                  .up
                  .computeIfAbsent(name.apply(from), key -> new HashSet<>())
                  .add(name.apply(to));
            }
          }
        });
    return model;
  }

  Set<Ref> reach(Collection<Ref> starts, Set<Ref> blocked) {
    Set<Ref> seen = new HashSet<>();
    Deque<Ref> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      Ref record = open.pop();
      if (!blocked.contains(record) && seen.add(record)) {
        open.addAll(up.getOrDefault(record, Set.of()));
      }
    }
    return seen;
  }

  Set<Ref> reach(Ref start) {
    return reach(Set.of(start), Set.of());
  }

  Set<Ref> unit(Ref record) {
    return reach(record).stream().filter(other -> reach(other).contains(record)).collect(toSet());
  }

  Ref first(Ref record) {
    return Collections.min(unit(record));
  }

  boolean isOrigin(Ref record) {
    return unit(record).equals(reach(record));
  }

  Set<Ref> origins(Ref member) {
    return reach(member).stream().filter(this::isOrigin).map(this::first).collect(toSet());
  }

  /** Of members as they are offered, each of which {@code name} may take for another. */
  Set<Set<Ref>> groups(Set<Ref> members, UnaryOperator<Ref> name) {
    Set<Set<Ref>> all =
        members.stream()
            .flatMap(member -> origins(name.apply(member)).stream())
            .map(
                origin ->
                    members.stream()
                        .filter(each -> origins(name.apply(each)).contains(origin))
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

  int atMost(Set<Ref> members) {
    if (members.isEmpty()) {
      return 0;
    }
    return 1
        + origins(members.iterator().next()).stream()
            .mapToInt(
                origin ->
                    atMost(
                        members.stream()
                            .filter(each -> !origins(each).contains(origin))
                            .collect(toSet())))
            .min()
            .orElseThrow();
  }

  /** Of the smallest, the one that leaves the most in reach. */
  Set<Ref> cut(Set<Ref> members) {
    Set<Ref> behind = reach(members, Set.of());
    Set<Ref> exits = behind.stream().filter(this::isOrigin).collect(toSet());
    List<Set<Ref>> units = behind.stream().map(this::unit).distinct().toList();
    for (int size = 0; ; size++) {
      int wanted = size;
      Optional<Set<Ref>> best =
          IntStream.range(0, 1 << units.size())
              .filter(chosen -> Integer.bitCount(chosen) == wanted)
              .mapToObj(
                  chosen ->
                      BitSet.valueOf(new long[] {chosen}).stream()
                          .mapToObj(units::get)
                          .flatMap(Set::stream)
                          .collect(toSet()))
              .filter(blocked -> Collections.disjoint(reach(members, blocked), exits))
              .max(Comparator.comparingInt(blocked -> reach(members, blocked).size()));
      if (best.isPresent()) {
        return best.get().stream().map(this::first).collect(toSet());
      }
    }
  }

  Fate fate(Ref conclusion, Set<Ref> supports, Set<Ref> doubted) {
    Set<Ref> wrong = doubted.stream().flatMap(each -> unit(each).stream()).collect(toSet());
    if (wrong.contains(conclusion)) {
      return Fate.FALLS;
    }
    if (Collections.disjoint(reach(supports, Set.of()), wrong)) {
      return Fate.UNCHANGED;
    }
    return reach(supports, wrong).stream().anyMatch(this::isOrigin) ? Fate.WEAKENED : Fate.FALLS;
  }
}
