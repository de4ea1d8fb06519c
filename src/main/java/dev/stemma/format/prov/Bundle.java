package dev.stemma.format.prov;

import dev.stemma.model.Kind;
import dev.stemma.topology.DisjointSets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The top level of a file, or one of its bundles. Each is checked by itself. */
final class Bundle {
  /** Empty for the top level. */
  final String iri;

  /** What each element is taken for here, whether by declaration or by position. */
  final Map<String, Set<Kind>> kinds = new HashMap<>();

  final Set<String> declared = new HashSet<>();
  final Set<String> emptyCollections = new HashSet<>();
  final Map<String, Set<String>> startTimes = new HashMap<>();
  final Map<String, Set<String>> endTimes = new HashMap<>();

  private final List<Statement> statements = new ArrayList<>();
  private final Map<Object, Integer> byIdentity = new HashMap<>();

  /** The earliest statement of each set has absorbed the others. */
  private final DisjointSets<Integer> merged = new DisjointSets<>();

  Bundle(String iri) {
    this.iri = iri;
  }

  void takeFor(String element, Kind kind) {
    kinds.computeIfAbsent(element, key -> new HashSet<>(2)).add(kind);
  }

  /**
   * Merging fills in absent arguments, which can make the result one with yet another statement.
   */
  void add(Statement statement) {
    int number = statements.size();
    statements.add(statement);
    Deque<Object> identities = new ArrayDeque<>(statement.identities());
    while (!identities.isEmpty()) {
      int own = merged.leastWith(number);
      int other = merged.leastWith(byIdentity.computeIfAbsent(identities.pop(), key -> own));
      if (other != own) {
        Statement kept = statements.get(Math.min(own, other));
        kept.absorb(statements.get(Math.max(own, other)));
        merged.join(own, other);
        identities.addAll(kept.identities());
      }
    }
  }

  /** As merged. */
  List<Statement> statements() {
    return IntStream.range(0, statements.size())
        .filter(number -> merged.leastWith(number) == number)
        .mapToObj(statements::get)
        .toList();
  }
}
