package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record that puts forward support, or a claim, which takes that of its evaluations.
 *
 * @param verdicts its own, or for a claim those of its evaluations
 * @param stands whether it is counted: it is no claim, has a supporting member, and has no verdict
 *     but the one that upholds it
 */
public record Conclusion(
    int node,
    SupportGraph.Node record,
    @Nullable String concept,
    List<Verdict> verdicts,
    Members members,
    boolean stands) {
  /** What a record concluded, under which policy, and by whom. */
  public record Verdict(
      Ref by, @Nullable String conclusion, @Nullable String policy, @Nullable String evaluator) {
    static Verdict of(SupportGraph.Node record) {
      return new Verdict(
          record.ref(),
          record.text(Vocabulary.Field.VERDICT),
          record.text(Vocabulary.Field.POLICY),
          record.text(Vocabulary.Field.EVALUATOR));
    }

    /** An achievement or a legend draws no conclusion in words: it is asserted by being there. */
    boolean upholds(Vocabulary.Verdicts words) {
      return conclusion == null || conclusion.equals(words.upholds());
    }
  }

  /** Those of a whole snapshot, by their number and in order of kind and id. */
  static Map<Integer, Conclusion> allIn(SupportGraph graph) {
    Map<Integer, Conclusion> all = new LinkedHashMap<>();
    IntStream.range(0, graph.size())
        .filter(node -> isOne(graph, node))
        .boxed()
        .sorted(graph.order())
        .forEach(node -> all.put(node, of(graph, node)));
    return all;
  }

  /**
   * The standing ones, where a claim takes the place of its evaluations and pools their members.
   * Claims come first.
   */
  static List<Conclusion> byClaim(SupportGraph graph) {
    Map<Integer, Conclusion> all = graph.conclusions();
    var pooled = new BitSet();
    List<Conclusion> counted = new ArrayList<>();
    for (Conclusion claim : all.values()) {
      List<Conclusion> upholding =
          !claim.isClaim()
              ? List.of()
              : graph
                  .evaluationsOf(claim.node)
                  .distinct()
                  .boxed()
                  .flatMap(node -> Stream.ofNullable(all.get(node)))
                  .filter(Conclusion::stands)
                  .toList();
      if (!upholding.isEmpty()) {
        upholding.forEach(evaluation -> pooled.set(evaluation.node));
        counted.add(
            new Conclusion(
                claim.node,
                claim.record,
                claim.concept,
                upholding.stream().flatMap(each -> each.verdicts.stream()).toList(),
                new Members(
                    upholding.stream().flatMap(each -> each.members.links().stream()).toList()),
                true));
      }
    }
    graph.standing().stream().filter(each -> !pooled.get(each.node)).forEach(counted::add);
    return List.copyOf(counted);
  }

  public static boolean isOne(SupportGraph graph, int node) {
    Kind kind = graph.node(node).kind();
    if (kind.role() != Kind.Role.CONCLUSION) {
      return kind.role() == Kind.Role.CLAIM && !graph.node(node).missing();
    }
    boolean mustAssess = kind.has(Kind.Trait.CONCLUSION_BY_LINKS) && graph.isMember(node);
    return graph
        .edgesFrom(node)
        .anyMatch(
            edge -> edge.has(LinkType.Trait.MEMBERS) && (!mustAssess || edge.bearing() != null));
  }

  static Conclusion of(SupportGraph graph, int node) {
    SupportGraph.Node record = graph.node(node);
    Members members = graph.membersOf(node);
    if (record.isClaim()) {
      List<Verdict> verdicts =
          graph.evaluationsOf(node).mapToObj(graph::node).map(Verdict::of).toList();
      return new Conclusion(
          node, record, record.text(Vocabulary.Field.CONCEPT), verdicts, members, false);
    }
    String concept =
        graph
            .edgesFrom(node)
            .filter(edge -> edge.has(LinkType.Trait.CLAIMS))
            .findFirst()
            .map(edge -> graph.node(edge.to()).text(Vocabulary.Field.CONCEPT))
            .orElse(null);
    return new Conclusion(
        node, record, concept, List.of(Verdict.of(record)), members, isUpheld(graph, node));
  }

  /** Whether a record has a supporting member, and no verdict against it. */
  static boolean isUpheld(SupportGraph graph, int node) {
    return Verdict.of(graph.node(node)).upholds(graph.vocabulary().verdicts())
        && graph
            .edgesFrom(node)
            .anyMatch(edge -> edge.has(LinkType.Trait.MEMBERS) && edge.side() == Bearing.SUPPORTS);
  }

  public boolean isClaim() {
    return record.isClaim();
  }

  public List<String> all(Function<Verdict, @Nullable String> part) {
    return verdicts.stream()
        .flatMap(verdict -> Stream.ofNullable(part.apply(verdict)))
        .distinct()
        .sorted()
        .toList();
  }
}
