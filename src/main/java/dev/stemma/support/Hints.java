package dev.stemma.support;

import static java.util.stream.Collectors.toSet;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Row;
import dev.stemma.model.Edit;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.Tags;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.English;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** What records have in common that makes no group, and what hides their origins. */
record Hints(Function<Cypher, List<Row>> database, SnapshotKey snapshot) {
  /** For a graph that is in memory alone. */
  static final Hints NONE = new Hints(query -> List.of(), new SnapshotKey(""));

  List<SharedOrigins.Hint> among(OriginGraph originGraph, List<Members.Member> members) {
    SupportGraph graph = originGraph.graph();
    if (members.size() < 2
        || (graph.vocabulary().hints().isEmpty()
            && members.stream()
                .flatMap(each -> graph.edgesFrom(each.node()))
                .noneMatch(edge -> edge.has(LinkType.Trait.MAKERS)))) {
      return List.of();
    }
    List<String> keys = snapshot.keysOf(Members.refs(members));
    Set<List<Object>> struck =
        graph
            .edits()
            .standing(Edit.Action.UNLINK)
            .map(
                edit ->
                    List.<Object>of(edit.content().about(), graph.nameOf(edit.content().target())))
            .collect(toSet());
    Stream<String> queries =
        countUntraced(originGraph, members, node -> isGenerated(graph, node)) == 0
            ? Stream.of("support/hints")
            : Stream.of("support/hints", "support/common-inputs");
    return queries
        .map(
            query ->
                Cypher.file(query).with("records", keys).with("hints", graph.vocabulary().hints()))
        .flatMap(query -> database.apply(query).stream())
        .map(
            row ->
                new SharedOrigins.Hint(
                    row.string("kind"),
                    row.string("value"),
                    row.rows("members").stream()
                        .map(Row::ref)
                        .filter(member -> !struck.contains(List.of(member, row.string("value"))))
                        .sorted()
                        .toList()))
        .filter(hint -> hint.members().size() > 1)
        .toList();
  }

  /** Those of some records that have each tag. */
  SortedMap<String, Set<Ref>> byTag(List<Ref> records) {
    SortedMap<String, Set<Ref>> byTag = new TreeMap<>();
    database
        .apply(Cypher.file("support/tags").with("records", snapshot.keysOf(records)))
        .forEach(
            row ->
                byTag.put(
                    row.string("tag"),
                    row.rows("records").stream().map(Row::ref).collect(toSet())));
    return byTag;
  }

  /** For each of some records, what it links to with the tags of those links. */
  Map<Ref, Map<Ref, Set<String>>> tagsOfLinks(List<Ref> records) {
    Map<Ref, Map<Ref, Set<String>>> tags = new HashMap<>();
    for (Row row :
        database.apply(
            Cypher.file("support/link-details").with("records", snapshot.keysOf(records)))) {
      row.list("details").stream()
          .map(String::valueOf)
          .flatMap(detail -> Tags.in(Tags.columnOf(detail), Tags.valueOf(detail)))
          .forEach(
              tags.computeIfAbsent(row.row("from").ref(), from -> new HashMap<>())
                      .computeIfAbsent(row.row("to").ref(), to -> new HashSet<>())
                  ::add);
    }
    return tags;
  }

  /** Sentences on the members that pass for origins only because no more is recorded of them. */
  static String untraced(OriginGraph originGraph, List<Members.Member> members) {
    SupportGraph graph = originGraph.graph();
    long missing = countUntraced(originGraph, members, node -> graph.node(node).missing());
    long generated = countUntraced(originGraph, members, node -> isGenerated(graph, node));
    long uncited = countUntraced(originGraph, members, node -> lacksReferences(graph, node));
    LongFunction<String> some =
        count -> members.size() == 1 ? "it" : English.number(count) + " of them";
    return (missing == 0
            ? ""
            : " No file of this snapshot holds %s, so what lies behind is unknown."
                .formatted(some.apply(missing)))
        + (generated == 0
            ? ""
            : " The origins of %s could not be traced: a generating activity is recorded, but no derivation."
                .formatted(some.apply(generated)))
        + (uncited == 0
            ? ""
            : " The references of %s are unknown, so more may be shared."
                .formatted(some.apply(uncited)))
        + (members.stream()
                .flatMap(each -> graph.edgesFrom(each.node()))
                .anyMatch(edge -> edge.has(LinkType.Trait.CITATIONS))
            ? " Citations count as links here, though citing a work is weaker than resting on it."
            : "");
  }

  /** Of a paper in a network of citations: the files list it without them, or only cite it. */
  private static boolean lacksReferences(SupportGraph graph, int node) {
    Object lists = graph.node(node).fields().get(Vocabulary.Field.LISTS_REFERENCES);
    return lists == null
        ? !graph.ref(node).wasAdded()
            && graph.edgesTo(node).anyMatch(edge -> edge.has(LinkType.Trait.CITATIONS))
        : lists.equals(false);
  }

  private static long countUntraced(
      OriginGraph originGraph, List<Members.Member> members, IntPredicate test) {
    return members.stream()
        .mapToInt(Members.Member::node)
        .filter(test)
        .map(originGraph::unitOf)
        .filter(unit -> originGraph.isOrigin(unit) && !originGraph.isLoop(unit))
        .count();
  }

  private static boolean isGenerated(SupportGraph graph, int node) {
    return graph.edgesFrom(node).anyMatch(edge -> edge.has(LinkType.Trait.ACTIVITIES));
  }
}
