package dev.stemma.origins;

import dev.stemma.format.Formats;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Summary;
import dev.stemma.snapshots.Snapshots;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A whole snapshot's conclusions and what they rest on, in memory. */
final class SupportGraph {
  private final Ancestry ancestry;
  private final List<Conclusion> conclusions = new ArrayList<>();
  private final Map<Ref, String> subjects = new HashMap<>();
  private final Map<Ref, String> sorts = new HashMap<>();
  private final Map<Ref, SortedSet<String>> subjectsOfSources = new HashMap<>();

  SupportGraph(Graph graph, Snapshot snapshot) {
    var builder = new Ancestry.Builder(snapshot);
    Map<Ref, List<Conclusion>> evaluationsOf = new HashMap<>();
    List<Conclusion> stated = new ArrayList<>();
    List<String> kinds =
        Formats.of(snapshot.family()).kinds().stream()
            .filter(kind -> kind.role() == Kind.Role.CONCLUSION)
            .map(Kind::name)
            .toList();
    graph.stream(
        Cypher.file("read/support-graph").in(snapshot.key()).with("conclusions", kinds),
        row -> {
          builder.add(row);
          remember(row, builder);
          if (row.has("conclusion")) {
            Conclusion conclusion = conclusion(row, !kinds.contains(row.string("kind")), builder);
            stated.add(conclusion);
            links(row, type -> type == LinkType.EVALUATES)
                .forEach(
                    link ->
                        evaluationsOf
                            .computeIfAbsent(link.ref(), key -> new ArrayList<>())
                            .add(conclusion));
          }
        });
    new Snapshots(graph).requireStillThere(snapshot);
    ancestry = builder.build();
    joinClaimsAndEvaluations(stated, evaluationsOf);
  }

  private void remember(Row row, Ancestry.Builder builder) {
    if (row.has("sort")) {
      sorts.put(builder.intern(row.ref()), row.string("sort").intern());
    }
    if (row.has("subject")) {
      subjects.put(builder.intern(row.ref()), row.string("subject").intern());
      links(row, type -> type == LinkType.SOURCED_FROM)
          .forEach(
              link ->
                  subjectsOfSources
                      .computeIfAbsent(builder.intern(link.ref()), key -> new TreeSet<>())
                      .add(row.string("subject")));
    }
  }

  private static Stream<Row> links(Row row, Predicate<LinkType> test) {
    return row.rows("links").stream()
        .filter(link -> test.test(LinkType.valueOf(link.string("type"))));
  }

  private static Conclusion conclusion(Row row, boolean isClaim, Ancestry.Builder builder) {
    Ref ref = builder.intern(row.ref());
    Row fields = row.row("conclusion");
    List<Members.Offer> offers =
        links(row, type -> type.has(LinkType.Trait.MEMBERS))
            .map(
                link ->
                    new Members.Offer(ref, builder.intern(link.member()), Members.bearingOf(link)))
            .toList();
    var verdict =
        new Conclusion.Verdict(
            ref,
            fields.stringOrNull("conclusion"),
            fields.stringOrNull("policy"),
            fields.stringOrNull("evaluator"));
    return new Conclusion(
        new Summary(
            ref.kind(), ref.id(), row.stringOrNull("subject"), fields.string("title"), false),
        isClaim,
        fields.stringOrNull("concept"),
        List.of(verdict),
        new Members(offers));
  }

  /** A claim takes its evaluations' members and verdicts, and they take its concept. */
  private void joinClaimsAndEvaluations(
      List<Conclusion> stated, Map<Ref, List<Conclusion>> evaluationsOf) {
    Map<Ref, Conclusion> joined = new TreeMap<>();
    stated.forEach(each -> joined.put(each.record().ref(), each));
    for (Conclusion claim : stated) {
      if (claim.isClaim()) {
        List<Conclusion> evaluations = evaluationsOf.getOrDefault(claim.record().ref(), List.of());
        joined.put(
            claim.record().ref(),
            new Conclusion(
                claim.record(),
                true,
                claim.concept(),
                evaluations.stream().flatMap(each -> each.verdicts().stream()).toList(),
                new Members(
                    evaluations.stream()
                        .flatMap(each -> each.members().offers().stream())
                        .toList())));
        evaluations.forEach(
            each ->
                joined.put(
                    each.record().ref(),
                    new Conclusion(
                        each.record(), false, claim.concept(), each.verdicts(), each.members())));
      }
    }
    conclusions.addAll(joined.values());
  }

  Ancestry ancestry() {
    return ancestry;
  }

  /** In order of kind and id. */
  List<Conclusion> conclusions() {
    return conclusions;
  }

  Stream<String> subjectOf(Ref ref) {
    return Stream.ofNullable(subjects.get(ref));
  }

  String sortOf(Ref ref) {
    return sorts.getOrDefault(ref, ref.kind());
  }

  /** Each outside source that can be an origin, with the subjects of the records that name it. */
  Map<Ref, SortedSet<String>> subjectsOfSources() {
    return subjectsOfSources;
  }
}
