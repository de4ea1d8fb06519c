package dev.stemma.support;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Subjects;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.Lazy;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * A snapshot cut down to one subject or one conclusion. Its analysis has no other record, so
 * nothing that is worked out from it can name one.
 *
 * <p>A link that leaves the part ends in a nameless stand-in, one for each record out there.
 * Dropping the link instead would make two copies of one record look like separate origins.
 */
public final class SnapshotPart {
  private static final Kind STAND_IN = Kind.outsideSource("unnamed");

  /** For a record out there that need not be told from others. */
  public static final Ref SOME_STAND_IN = STAND_IN.ref("a record outside this report");

  private final SupportGraph graph;
  private final OriginGraph originGraph;
  private final @Nullable String subject;
  private final Predicate<SupportGraph.Node> isStart;
  private final Supplier<BitSet> ofOthers = Lazy.of(this::findOfOthers);
  private final BitSet held = new BitSet();
  private final SortedMap<Ref, Integer> outside = new TreeMap<>();
  private final SnapshotAnalysis analysis;

  /** The records about a subject, and those without a subject that they rest on. */
  public static SnapshotPart ofSubject(SnapshotAnalysis whole, String subject) {
    Subjects.requireAmong(subject, whole.graph().subjects());
    return new SnapshotPart(whole, subject, node -> subject.equals(node.subject()));
  }

  /** A record and what it rests on, as far as that is not about another subject. */
  public static SnapshotPart ofRecord(SnapshotAnalysis whole, Ref record) {
    return new SnapshotPart(
        whole,
        whole.graph().node(record).subject(),
        node -> node.ref().equals(record.unlabelled()));
  }

  /** The same part of another version. It is empty if that lacks the subject or the record. */
  public SnapshotAnalysis sameIn(SnapshotAnalysis other) {
    return new SnapshotPart(other, subject, isStart).analysis;
  }

  private SnapshotPart(
      SnapshotAnalysis whole, @Nullable String subject, Predicate<SupportGraph.Node> isStart) {
    this.isStart = isStart;

    this.subject = subject;
    graph = whole.graph();
    originGraph = whole.originGraph();
    Deque<Integer> open = new ArrayDeque<>();
    IntStream.range(0, graph.size())
        .filter(node -> isStart.test(graph.node(node)))
        .forEach(node -> reach(node, open));
    while (!open.isEmpty()) {
      int node = open.pop();
      graph
          .edgesFrom(node)
          .filter(edge -> edge.has(LinkType.Trait.LINEAGE))
          .forEach(
              edge -> {
                // An evaluation's claim says what it is about, and the other evaluations are no
                // part of that.
                if (edge.has(LinkType.Trait.CLAIMS)) {
                  take(edge.to(), isOwnOrNobodys(edge.to()), open);
                } else {
                  reach(edge.to(), open);
                }
              });
      // No link of the subject's names these, so a source that others use may be theirs alone.
      originGraph.sameAs(node).stream()
          .map(graph::numberOf)
          .forEach(
              same ->
                  take(
                      same,
                      subject == null
                          || subject.equals(graph.node(same).subject())
                          || !ofOthers.get().get(same),
                      open));
    }
    outside.values().removeIf(held::get);
    Map<Integer, SupportGraph.Node> standIns = new HashMap<>();
    outside
        .values()
        .forEach(
            node ->
                standIns.put(
                    node,
                    standIn(
                        standIns.size() + 1,
                        whole.restingOnRetracted().contains(originGraph.unitOf(node)))));
    analysis =
        whole.copy(
            node -> Optional.ofNullable(held.get(node) ? graph.node(node) : standIns.get(node)),
            UnaryOperator.identity());
  }

  /** With its evaluations, if it is a claim. */
  private void reach(int node, Deque<Integer> open) {
    take(node, isOwnOrNobodys(node), open);
    if (held.get(node)) {
      graph.evaluationsOf(node).forEach(each -> take(each, isOwnOrNobodys(each), open));
    }
  }

  private void take(int node, boolean belongs, Deque<Integer> open) {
    if (!belongs) {
      outside.put(graph.ref(node), node);
    } else if (!held.get(node)) {
      held.set(node);
      open.push(node);
    }
  }

  private boolean isOwnOrNobodys(int node) {
    String its = graph.node(node).subject();
    return subject == null || its == null || its.equals(subject);
  }

  /** The records of other subjects, and all that they lead to. */
  private BitSet findOfOthers() {
    var found = new BitSet();
    Deque<Integer> open =
        IntStream.range(0, graph.size())
            .filter(node -> !isOwnOrNobodys(node))
            .boxed()
            .collect(toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      int node = open.pop();
      if (!found.get(node)) {
        found.set(node);
        graph.edgesFrom(node).forEach(edge -> open.push(edge.to()));
      }
    }
    return found;
  }

  private static SupportGraph.Node standIn(int number, boolean onRetracted) {
    String name = "record " + number + " outside this report";
    return new SupportGraph.Node(
        STAND_IN.ref(name),
        STAND_IN,
        name,
        name,
        null,
        false,
        onRetracted ? Map.of(Vocabulary.Field.LEADS_TO_RETRACTED, true) : Map.of());
  }

  public static boolean isStandIn(Ref record) {
    return record.kind().equals(STAND_IN.name());
  }

  /** Tells of any record of a part whether a member of it leads to a stand-in. */
  public static Predicate<Ref> crossingIn(SnapshotAnalysis part) {
    SupportGraph graph = part.graph();
    OriginGraph originGraph = part.originGraph();
    RoaringBitmap reaching =
        originGraph.restingOn(
            IntStream.range(0, graph.size())
                .filter(node -> isStandIn(graph.ref(node)))
                .map(originGraph::unitOf)
                .toArray());
    return record ->
        IntStream.of(originGraph.unitsOf(graph.membersOf(graph.numberOf(record)).on(null)))
            .anyMatch(reaching::contains);
  }

  public SnapshotAnalysis analysis() {
    return analysis;
  }

  /** Null for a conclusion that has none. */
  public @Nullable String subject() {
    return subject;
  }

  public boolean holds(Ref record) {
    return graph.has(record) && held.get(graph.numberOf(record));
  }
}
