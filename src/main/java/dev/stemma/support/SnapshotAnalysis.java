package dev.stemma.support;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.RetractionTrail;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Caveat;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.English;
import dev.stemma.util.Lazy;
import dev.stemma.util.Memo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * A graph with its conclusions, and what has been decided about it at one moment. Safe to share.
 */
public final class SnapshotAnalysis {
  private final SupportGraph graph;
  private final Trails trails;
  private final SameOriginDecisions decisions;
  private final Joins joins;
  private final Supplier<List<Caveat>> caveats;
  private final Memo memo = new Memo();

  /** What has been decided, the oldest first. */
  public record Trails(List<SameOrigin> sameOrigins, List<Retraction> retractions) {
    public static final Trails NONE = new Trails(List.of(), List.of());
  }

  /** {@code joins} take the place of those that the trail would give. */
  private SnapshotAnalysis(
      SupportGraph graph,
      Trails trails,
      @Nullable Joins joins,
      Function<SnapshotAnalysis, List<Caveat>> caveats) {
    this.graph = graph;
    this.trails = trails;
    this.caveats = Lazy.of(() -> caveats.apply(this));
    decisions = new SameOriginDecisions(graph, trails.sameOrigins());
    this.joins = requireNonNullElse(joins, decisions.joins());
  }

  public static SnapshotAnalysis of(
      SupportGraph graph, Trails trails, Function<SnapshotAnalysis, List<Caveat>> caveats) {
    return new SnapshotAnalysis(graph, trails, null, caveats);
  }

  /** Of a graph by itself, with nothing decided and nothing open. */
  public static SnapshotAnalysis of(SupportGraph graph) {
    return of(graph, Trails.NONE, analysis -> List.of());
  }

  /**
   * Of a {@link SupportGraph#copy}. The decisions hold as they do here, but it has no word of who
   * made them or why, and its caveats are general.
   */
  SnapshotAnalysis copy(
      IntFunction<Optional<SupportGraph.Node>> records, UnaryOperator<String> labels) {
    Function<Ref, Optional<Ref>> names =
        record -> records.apply(graph.numberOf(record)).map(SupportGraph.Node::ref);
    List<Retraction> retracted =
        retracted().values().stream()
            .flatMap(
                each ->
                    names
                        .apply(each.record())
                        .map(name -> new Retraction(name, false, null, each.date(), "", null, null))
                        .stream())
            .toList();
    return new SnapshotAnalysis(
        graph.copy(node -> records.apply(node).map(SupportGraph.Node::withoutRetraction), labels),
        new Trails(List.of(), retracted),
        joins.renamed(names),
        copy -> Caveat.inGeneral(caveats()));
  }

  /** The same answers, with no text of the files but other names for records and what they say. */
  public SnapshotAnalysis renamed(UnaryOperator<Ref> records, UnaryOperator<String> names) {
    return copy(node -> Optional.of(graph.node(node).renamed(records, names)), names);
  }

  /** Lets a list be worked out once for each analysis. Its class is a good key. */
  public <T> T once(Object key, Supplier<T> work) {
    return memo.get(key, work);
  }

  public SupportGraph graph() {
    return graph;
  }

  /**
   * All that is still open and could change an answer. Every answer takes its caveats from here.
   */
  public List<Caveat> caveats() {
    return caveats.get();
  }

  /** With all decisions applied. */
  public OriginGraph originGraph() {
    return originGraph(Joined.AS_DECIDED);
  }

  /** It is the same object as that of the files alone if nothing is joined. */
  public OriginGraph originGraph(Joined joined) {
    return originGraph(joined, FollowedLinks.SUPPORT);
  }

  OriginGraph originGraph(Joined joined, FollowedLinks links) {
    List<List<Ref>> groups = joins.of(joined);
    Supplier<OriginGraph> work = () -> new OriginGraph(graph, links, groups);
    return groups.isEmpty() ? graph.once(links, work) : once(List.of(joined, links), work);
  }

  /** Of the files alone. It is worked out once, however many edits follow. */
  SnapshotAnalysis asRecorded() {
    return graph.recorded().once(SnapshotAnalysis.class, () -> of(graph.recorded()));
  }

  public SameOriginDecisions decisions() {
    return decisions;
  }

  /**
   * By record. An auditor's account goes before that of the files. One of a record that is gone
   * passes to a copy.
   */
  public SortedMap<Ref, Retraction> retracted() {
    return once(Retraction.class, this::findRetracted);
  }

  /** The units that are retracted, or lead to something that is, also beyond the edge of a part. */
  RoaringBitmap restingOnRetracted() {
    return once(
        "resting on retracted",
        () -> {
          int[] units =
              IntStream.concat(
                      retracted().keySet().stream().mapToInt(graph::numberOf),
                      IntStream.range(0, graph.size())
                          .filter(
                              node ->
                                  graph
                                      .node(node)
                                      .fields()
                                      .containsKey(Vocabulary.Field.LEADS_TO_RETRACTED)))
                  .map(originGraph()::unitOf)
                  .toArray();
          return units.length == 0
              ? new RoaringBitmap()
              : originGraph().restingOn(originGraph().withProducts(units).toArray());
        });
  }

  private SortedMap<Ref, Retraction> findRetracted() {
    SortedMap<Ref, Retraction> all = new TreeMap<>();
    graph.retractions().forEach(each -> all.put(each.record(), each));
    overruled().forEach(each -> all.remove(each.record()));
    for (Retraction each : recordedRetractions()) {
      (graph.has(each.record())
              ? Stream.of(each.record())
              : decisions.copiesOf(each.record()).stream().limit(1))
          .forEach(record -> all.put(record, each.of(record)));
    }
    return all;
  }

  /**
   * Those that auditors have recorded and not withdrawn. In a store, some are of records that are
   * not here.
   */
  public List<Retraction> recordedRetractions() {
    return latestRetractions().values().stream().filter(each -> !each.withdrawn()).toList();
  }

  /** The entries by which auditors deny a retraction that the files state. */
  public List<Retraction> overruled() {
    Map<Ref, Retraction> latest = latestRetractions();
    return graph
        .retractions()
        .flatMap(
            inFiles ->
                Stream.ofNullable(latest.get(inFiles.record()))
                    .filter(entry -> inFiles.fingerprint().equals(entry.overrules())))
        .toList();
  }

  private Map<Ref, Retraction> latestRetractions() {
    return RetractionTrail.latest(
        trails.retractions().stream()
            .flatMap(each -> graph.namesNow(each.record()).stream().map(each::of)));
  }

  /** The caveats on edits, decisions and retractions that no longer apply. */
  Stream<Caveat> lapsed() {
    long ofJoins = decisions.statuses().stream().filter(each -> each.lapsed() != null).count();
    long ofRetractions =
        recordedRetractions().stream()
            .filter(each -> decisions.copiesOf(each.record()).isEmpty())
            .count();
    long ofEdits = graph.edits().all().stream().filter(edit -> edit.lapsed() != null).count();
    return Stream.of(
            lapsed(ofEdits, "edit", "a record is gone, or is here under another name"),
            lapsed(
                ofJoins,
                "same-origin decision",
                "the records are gone or have changed, or other decisions say otherwise"),
            lapsed(
                ofRetractions,
                "retraction",
                "the record is gone, or is here under another name and is not marked"))
        .flatMap(some -> some);
  }

  private static Stream<Caveat> lapsed(long count, String noun, String why) {
    return count == 0
        ? Stream.empty()
        : Stream.of(
            new Caveat(Caveat.Sort.LAPSED, English.count(count, noun) + " lapsed: " + why + "."));
  }
}
