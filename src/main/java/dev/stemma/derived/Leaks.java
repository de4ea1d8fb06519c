package dev.stemma.derived;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.support.FollowedLinks;
import dev.stemma.support.SupportGraph;
import dev.stemma.topology.Components;
import dev.stemma.topology.Digraph;
import dev.stemma.util.Lazy;
import dev.stemma.util.Sha256;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records whose trail leads to another subject's by way of records that have no subject.
 *
 * <p>A search from each record would be quadratic on a long chain. Instead each record without a
 * subject is told of the nearest few behind it that have one. Two subjects would be enough for no
 * leak to be missed, since whoever rests on it has only one. More are for the message, and a hash
 * of all that lies behind makes any further leak a new finding.
 */
final class Leaks {
  private static final int SUBJECTS_CARRIED = 3;
  private static final int RECORDS_OF_EACH = 3;

  private final SupportGraph graph;
  private final Digraph steps;
  private final Digraph restingOn;

  /** For each record without a subject, some of the first records on its trail that have one. */
  private final Map<Integer, List<Integer>> carried = new HashMap<>();

  private final Map<Integer, SortedSet<Ref>> found = new TreeMap<>();

  private record Arrival(int at, int source) {}

  /**
   * The first records of other subjects. If there may be more, {@code behind} is a hash that
   * changes with any of them.
   */
  record Leak(SortedSet<Ref> to, @Nullable String behind) {}

  /** By the number of the last record that has a subject. */
  static Map<Integer, Leak> in(SupportGraph graph) {
    if (graph.subjects().size() < 2) {
      return Map.of();
    }
    var leaks = new Leaks(graph);
    IntFunction<String> hashes = leaks.hashes();
    Map<Integer, Leak> all = new TreeMap<>();
    leaks
        .find()
        .forEach(
            (node, to) -> all.put(node, new Leak(to, to.size() < 2 ? null : hashes.apply(node))));
    return all;
  }

  private Leaks(SupportGraph graph) {
    this.graph = graph;
    var trail = new Digraph.Builder();
    // A direct link between two subjects is for its format to judge, which may allow it.
    Digraph.EdgeAction step =
        (from, to) -> {
          if (subjectOf(from) == null || subjectOf(to) == null) {
            trail.add(from, to);
          }
        };
    FollowedLinks.SUPPORT.forEachStep(graph, step);
    // What is held against one subject must not be another's either.
    graph.edges().stream()
        .filter(edge -> edge.side() != Bearing.SUPPORTS && subjectOf(edge.from()) != null)
        .forEach(edge -> step.accept(edge.from(), edge.to()));
    steps = trail.build(graph.size());
    restingOn = steps.reversed();
  }

  /**
   * Of the records with a subject at which a record's steps end. It is worked out for all at the
   * first call.
   */
  private IntFunction<String> hashes() {
    Supplier<String[]> ofNodes = Lazy.of(this::hashWithoutSubject);
    return node ->
        hashOf(
            steps
                .targets(node)
                .filter(next -> subjectOf(next) == null)
                .mapToObj(next -> ofNodes.get()[next]));
  }

  private String[] hashWithoutSubject() {
    var onward = new Digraph.Builder();
    steps.forEachEdge(
        (from, to) -> {
          if (subjectOf(from) == null) {
            onward.add(from, to);
          }
        });
    Digraph links = onward.build(graph.size());
    var loops = new Components(links);
    String[] hashes = new String[graph.size()];
    // No link leads to a later component, and one within the same finds no hash yet.
    for (int loop = 0; loop < loops.count(); loop++) {
      int[] nodes = loops.nodes(loop);
      String hash =
          subjectOf(nodes[0]) != null
              ? graph.ref(nodes[0]).typed()
              : hashOf(IntStream.of(nodes).flatMap(links::targets).mapToObj(next -> hashes[next]));
      IntStream.of(nodes).forEach(node -> hashes[node] = hash);
    }
    return hashes;
  }

  /** Empty for nothing, so that a trail which reaches no subject changes no hash. */
  private static String hashOf(Stream<@Nullable String> parts) {
    List<String> distinct = parts.filter(StringUtils::isNotEmpty).distinct().sorted().toList();
    return distinct.size() < 2 ? String.join("", distinct) : Sha256.ofParts(distinct);
  }

  /** Breadth first and in the order of the names, so that the order of the rows changes nothing. */
  private Map<Integer, SortedSet<Ref>> find() {
    Deque<Arrival> open =
        IntStream.range(0, graph.size())
            .filter(node -> subjectOf(node) != null && restingOn.degree(node) > 0)
            .boxed()
            .sorted(graph.order())
            .map(node -> new Arrival(node, node))
            .collect(toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      Arrival arrival = open.remove();
      int source = arrival.source();
      for (int next : restingOn.targets(arrival.at()).toArray()) {
        String subject = subjectOf(next);
        if (subject == null && carry(next, source)) {
          open.add(new Arrival(next, source));
        } else if (subject != null && !subject.equals(subjectOf(source))) {
          found.computeIfAbsent(next, key -> new TreeSet<>()).add(graph.ref(source));
        }
      }
    }
    return found;
  }

  /** False if the record has that source already, or enough like it. */
  private boolean carry(int node, int source) {
    List<Integer> sources = carried.computeIfAbsent(node, key -> new ArrayList<>(2));
    long alike =
        sources.stream().filter(each -> Objects.equals(subjectOf(each), subjectOf(source))).count();
    boolean hasRoom =
        alike == 0
            ? sources.stream().map(this::subjectOf).distinct().count() < SUBJECTS_CARRIED
            : alike < RECORDS_OF_EACH && !sources.contains(source);
    return hasRoom && sources.add(source);
  }

  private @Nullable String subjectOf(int node) {
    return graph.node(node).subject();
  }
}
