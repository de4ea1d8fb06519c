package dev.stemma.support;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.model.Ref;
import dev.stemma.topology.Digraph;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records whose trail leads to another subject's by way of records that have no subject.
 *
 * <p>A search from each record would be quadratic on a long chain. Instead each record without a
 * subject is told of the nearest few behind it that have one. Two subjects would be enough for no
 * leak to be missed, since whoever rests on it has only one. More make a new leak a new finding.
 */
final class Leaks {
  private static final int SUBJECTS_CARRIED = 3;
  private static final int RECORDS_OF_EACH = 3;

  private final SupportGraph graph;
  private final Digraph restingOn;

  /** For each record without a subject, some of the first records on its trail that have one. */
  private final Map<Integer, List<Integer>> carried = new HashMap<>();

  private final Map<Integer, SortedSet<Ref>> found = new TreeMap<>();

  private record Arrival(int at, int source) {}

  /** For the number of each such record, the first records of other subjects that it leads to. */
  static Map<Integer, SortedSet<Ref>> in(SupportGraph graph) {
    return graph.subjects().size() < 2 ? Map.of() : new Leaks(graph).find();
  }

  private Leaks(SupportGraph graph) {
    this.graph = graph;
    var steps = new Digraph.Builder();
    FollowedLinks.SUPPORT.forEachStep(
        graph,
        (from, to) -> {
          // A direct link between two subjects is for its format to judge, which may allow it.
          if (subjectOf(from) == null || subjectOf(to) == null) {
            steps.add(to, from);
          }
        });
    restingOn = steps.build(graph.size());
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
