package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.Edit;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * What someone should know before a link is saved. Either may be just what they have found out, so
 * neither forbids it.
 */
record EditWarnings(SnapshotAnalysis analysis) {
  Stream<String> on(Edit.Content link) {
    SupportGraph graph = analysis.graph();
    return link.meaning().type().has(LinkType.Trait.LINEAGE)
            && graph.has(link.about())
            && graph.has(link.target())
        ? Stream.concat(loop(link).stream(), crossing(link).stream())
        : Stream.empty();
  }

  private Optional<String> loop(Edit.Content link) {
    OriginGraph originGraph = analysis.originGraph();
    return link.meaning().bearing() != Bearing.CONTRADICTS
            && originGraph
                .behind(originGraph.unitOf(link.target()))
                .contains(originGraph.unitOf(link.about()))
        ? Optional.of(
            "That would close a loop: %s already leads back to %s. The records of a loop count as one."
                .formatted(name(link.target()), name(link.about())))
        : Optional.empty();
  }

  private Optional<String> crossing(Edit.Content link) {
    Set<String> above =
        nearestSubjects(link.about(), analysis.graph()::edgesTo, SupportGraph.Edge::from);
    Set<String> below =
        nearestSubjects(link.target(), analysis.graph()::edgesFrom, SupportGraph.Edge::to);
    return above.stream()
        .flatMap(
            one ->
                below.stream()
                    .filter(other -> !other.equals(one))
                    .map(
                        other ->
                            "That would cross two subjects: a record about %s would rest on one about %s."
                                .formatted(UserText.named(one), UserText.named(other))))
        .findFirst();
  }

  /** A record's own, or else those of the first records in one direction that have any. */
  private Set<String> nearestSubjects(
      Ref start,
      IntFunction<Stream<SupportGraph.Edge>> links,
      ToIntFunction<SupportGraph.Edge> farEnd) {
    SupportGraph graph = analysis.graph();
    Set<String> subjects = new TreeSet<>();
    var seen = new BitSet();
    Deque<Integer> open =
        new ArrayDeque<>(
            graph.recorded().subjects().size() < 2 ? List.of() : List.of(graph.numberOf(start)));
    while (!open.isEmpty()) {
      int node = open.pop();
      String subject = graph.node(node).subject();
      if (subject != null) {
        subjects.add(subject);
      } else if (!seen.get(node)) {
        seen.set(node);
        links
            .apply(node)
            .filter(edge -> edge.has(LinkType.Trait.ORIGINS) || edge.has(LinkType.Trait.MEMBERS))
            .forEach(edge -> open.push(farEnd.applyAsInt(edge)));
      }
    }
    return subjects;
  }

  /** Of links from a new claim, which has no subject to cross from. */
  Stream<String> onClaimOver(List<Ref> records) {
    List<String> subjects =
        records.stream()
            .flatMap(
                record ->
                    nearestSubjects(record, analysis.graph()::edgesFrom, SupportGraph.Edge::to)
                        .stream())
            .distinct()
            .sorted()
            .map(UserText::named)
            .toList();
    return subjects.size() < 2
        ? Stream.empty()
        : Stream.of(
            "That would cross subjects: the claim would rest on records about "
                + English.some(subjects, 3)
                + ".");
  }

  private String name(Ref record) {
    return UserText.named(analysis.graph().nameOf(record));
  }
}
