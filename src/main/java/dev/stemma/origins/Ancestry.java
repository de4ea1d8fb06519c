package dev.stemma.origins;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.stemma.format.Formats;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.topology.Digraph;
import dev.stemma.topology.OriginIndex;
import dev.stemma.topology.Routes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Records and what they derive from, down to the sources, held in memory by number. It may cover a
 * few members or a whole snapshot.
 */
public final class Ancestry {
  private final Map<String, Kind> kinds;
  private final Map<Ref, Integer> numbers;
  private final List<Ref> refs;
  private final BitSet derived;
  private final Digraph links;
  private final Routes routes;

  private Ancestry(Builder built) {
    kinds = built.kinds;
    numbers = built.numbers;
    refs = built.refs;
    derived = built.derived;
    links = built.links.build(refs.size());
    routes = new Routes(links, Comparator.comparing(refs::get));
  }

  /**
   * The same records, with the origins that a user has called one linked both ways. That makes them
   * one component, and so one origin, and carries the decision from a to b to c.
   */
  Ancestry with(List<SameOrigin> decisions) {
    if (decisions.isEmpty()) {
      return this;
    }
    var copy = new Builder(kinds);
    refs.forEach(copy::numberOf);
    copy.derived.or(derived);
    IntStream.range(0, size())
        .forEach(from -> links.targets(from).forEach(to -> copy.links.add(from, to)));
    for (SameOrigin decision : decisions) {
      int one = copy.numberOf(decision.one());
      int other = copy.numberOf(decision.other());
      copy.links.add(one, other).add(other, one);
    }
    return copy.build();
  }

  /** Works out the origins of these records. */
  Tracing trace(Stream<Ref> members) {
    var wanted = new BitSet();
    members.mapToInt(this::numberOf).forEach(wanted::set);
    return new Tracing(this, new OriginIndex(links, this::isRoot, wanted));
  }

  /** The members, then their parents and sources, and so on. */
  public List<Ref> nearestFirst(List<Ref> members) {
    return routes
        .outwardFrom(members.stream().map(this::numberOf).toList())
        .mapToObj(refs::get)
        .toList();
  }

  int size() {
    return refs.size();
  }

  int numberOf(Ref ref) {
    return requireNonNull(numbers.get(ref.unlabelled()));
  }

  boolean has(Ref ref) {
    return numbers.containsKey(ref);
  }

  Ref ref(int node) {
    return refs.get(node);
  }

  Digraph links() {
    return links;
  }

  Routes routes() {
    return routes;
  }

  /** Whether it derives from no record. An outside source never does. */
  boolean isRoot(int node) {
    return !derived.get(node);
  }

  boolean isSource(int node) {
    return requireNonNull(kinds.get(refs.get(node).kind())).role() == Kind.Role.OUTSIDE_SOURCE;
  }

  /** Takes records as the queries return them: {@code kind}, {@code id} and their {@code links}. */
  static final class Builder {
    private final Map<String, Kind> kinds;
    private final Map<Ref, Integer> numbers = new HashMap<>();
    private final List<Ref> refs = new ArrayList<>();
    private final BitSet derived = new BitSet();
    private final BitSet added = new BitSet();
    private final Digraph.Builder links = new Digraph.Builder();

    Builder(Snapshot snapshot) {
      this(Formats.of(snapshot.family()).kinds().stream().collect(toMap(Kind::name, kind -> kind)));
    }

    private Builder(Map<String, Kind> kinds) {
      this.kinds = kinds;
    }

    /** A record that comes again is ignored. */
    int add(Row record) {
      int node = numberOf(record.ref());
      if (added.get(node)) {
        return node;
      }
      added.set(node);
      Kind kind = kindOf(node);
      for (Row link : record.rows("links")) {
        if (LinkType.valueOf(link.string("type")).leadsToOrigins(kind, link.stringOrNull("bearing"))
            && !link.ref().equals(refs.get(node))) {
          int target = numberOf(link.ref());
          links.add(node, target);
          derived.set(node, derived.get(node) || !kindOf(target).isOutside());
        }
      }
      return node;
    }

    int numberOf(Ref ref) {
      return numbers.computeIfAbsent(
          ref.unlabelled(),
          key -> {
            refs.add(key);
            return refs.size() - 1;
          });
    }

    /** The one copy of a ref that is kept. */
    Ref intern(Ref ref) {
      return refs.get(numberOf(ref)).labelled(ref.label());
    }

    Kind kindOf(int node) {
      return requireNonNull(kinds.get(refs.get(node).kind()));
    }

    int size() {
      return refs.size();
    }

    /** The records from number {@code start} on whose own links are still unknown. */
    List<Ref> frontierFrom(int start) {
      return IntStream.range(start, size())
          .filter(node -> !added.get(node) && !kindOf(node).isOutside())
          .mapToObj(refs::get)
          .toList();
    }

    Ancestry build() {
      return new Ancestry(this);
    }
  }
}
