package dev.stemma.derived;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.support.Conclusion;
import dev.stemma.support.Members;
import dev.stemma.support.OriginSets;
import dev.stemma.support.Sentences;
import dev.stemma.support.SeparateLines;
import dev.stemma.support.Side;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.topology.OriginGroups;
import dev.stemma.util.Sha256;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Works out the properties that the import stores on records, and that the rules about support
 * read. Cypher could do so for one record, but not for all in linear time. They are the import's
 * working marks, and are promised to nobody.
 */
final class SupportProperties {
  private static final Map<String, Object> SHARED_MEMBER = Map.of("sharedOrigin", "members");
  private static final Map<String, Object> SHARED_EVALUATION =
      Map.of("sharedOrigin", "evaluations");

  private final SupportGraph graph;
  private final SnapshotAnalysis analysis;
  private final Sentences sentences;
  private final DerivedProperties derived;

  SupportProperties(SnapshotAnalysis analysis, DerivedProperties derived) {
    this.derived = derived;
    this.analysis = analysis;
    graph = analysis.graph();
    sentences = Sentences.of(graph);
  }

  void mark() {
    Collection<Conclusion> all = graph.conclusions().values();
    List<Conclusion> withSeveralMembers =
        all.stream().filter(each -> !each.isClaim() && each.members().links().size() > 1).toList();
    if (!withSeveralMembers.isEmpty()) {
      Side.Counter support = Side.Counter.ofMembers(analysis);
      withSeveralMembers.forEach(conclusion -> markMembers(conclusion, support));
    }
    List<Conclusion> claims = all.stream().filter(each -> each.verdicts().size() > 1).toList();
    if (!claims.isEmpty()) {
      Side.Counter evaluations = Side.Counter.ofEvaluations(analysis);
      claims.forEach(claim -> markEvaluations(claim, evaluations));
    }
    countOrigins();
  }

  private void markMembers(Conclusion conclusion, Side.Counter counter) {
    Members members = conclusion.members();
    Side all = counter.count(members, null);
    if (!all.shares()) {
      return;
    }
    List<Side> sharing =
        Stream.of(Bearing.SUPPORTS, Bearing.CONTRADICTS)
            .map(
                bearing ->
                    members.links().stream().allMatch(link -> link.side() == bearing)
                        ? new Side(Sentences.Role.of(bearing), all.recorded(), all.decided())
                        : counter.count(members, bearing))
            .filter(Side::shares)
            .toList();
    String subject = sentences.quoted(conclusion.record().ref());
    if (!sharing.isEmpty()) {
      String said =
          sharing.stream().map(side -> side.sentence(sentences, subject)).collect(joining(" "));
      boolean othersShare =
          sharing.stream().flatMap(side -> side.recorded().grouped().stream()).distinct().count()
              < all.recorded().grouped().size();
      describe(
          conclusion,
          "same_side",
          all,
          sharing.get(0),
          said
              + (othersShare
                  ? " Some also share an origin with a record that is not on their side."
                  : ""));
    } else if (conclusion.record().kind().has(Kind.Trait.STANDS_FOR_MEMBERS)) {
      describe(
          conclusion,
          "across_sides",
          all,
          all,
          all.sentence(sentences, subject)
              + " No two that share an origin both support or both contradict.");
    }
    Set<Members.Member> grouped = Set.copyOf(all.recorded().grouped());
    members.links().stream()
        .filter(link -> grouped.contains(link.member()))
        .forEach(link -> derived.mark(link.edge(), SHARED_MEMBER));
  }

  /** {@code first} is the side that the sentence begins with. */
  private void describe(
      Conclusion conclusion, String sharing, Side all, Side first, String sentence) {
    Map<String, Object> properties = derived.propertiesOf(conclusion.node());
    properties.putAll(Map.of("sharing", sharing, "sharingSentence", sentence));
    List<OriginGroups.Group> groups = all.recorded().groups();
    // The related records of a finding tell one group, but not how several divide them.
    if (groups.size() > 1) {
      properties.put(
          "grouping",
          Sha256.ofParts(
              groups.stream()
                  .map(group -> Members.refs(all.recorded().membersAt(group.members())).toString())
                  .sorted()
                  .toList()));
    }
    SeparateLines lines = first.recorded();
    properties.put(
        "mostShared",
        derived.keyOf(
            lines.origins().originGraph().first(lines.originOf(lines.groups().get(0))).ref()));
  }

  private void markEvaluations(Conclusion claim, Side.Counter counter) {
    Side side = counter.count(Sentences.Role.EVALUATIONS, graph.evaluationsAsMembers(claim.node()));
    if (side.shares()) {
      describe(
          claim,
          "evaluations",
          side,
          side,
          side.sentence(sentences, sentences.quoted(claim.record().ref())));
      side.recorded().grouped().stream()
          .flatMap(evaluation -> graph.edgesFrom(evaluation.node()))
          .filter(edge -> edge.has(LinkType.Trait.CLAIMS))
          .forEach(edge -> derived.mark(edge, SHARED_EVALUATION));
    }
  }

  private void countOrigins() {
    List<Members.Member> counting =
        IntStream.range(0, graph.size())
            .filter(
                node ->
                    graph.node(node).kind().has(Kind.Trait.COUNTS_ORIGINS)
                        && !graph.node(node).missing())
            .mapToObj(node -> new Members.Member(node, graph.ref(node)))
            .toList();
    if (counting.isEmpty()) {
      return;
    }
    var origins = new OriginSets(analysis.originGraph(), counting.stream());

    Map<String, RoaringBitmap> endsByKind = new TreeMap<>();
    for (int end : origins.ofAny(counting)) {
      endsByKind
          .computeIfAbsent(origins.first(end).ref().kind(), kind -> new RoaringBitmap())
          .add(end);
    }
    for (Members.Member record : counting) {
      RoaringBitmap reached = origins.of(record);
      Map<String, Object> properties = derived.propertiesOf(record.node());
      properties.put("origins", reached.getCardinality());
      properties.put(
          "originKinds",
          endsByKind.entrySet().stream()
              .filter(ofKind -> RoaringBitmap.intersects(ofKind.getValue(), reached))
              .map(Map.Entry::getKey)
              .toList());
    }
  }
}
