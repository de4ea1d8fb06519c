package dev.stemma.support;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.model.Bearing;
import dev.stemma.model.Edit;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.util.English;
import dev.stemma.util.Lazy;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The answers about one record's members. */
public final class RecordAnalysis {
  private static final PageRequest GROUPS_SHOWN = PageRequest.first(20);

  private final SnapshotAnalysis analysis;
  private final SupportGraph graph;
  private final Hints hints;
  private final int node;
  private final Members members;
  private final Supplier<Side.Counter> counter;
  private final Supplier<List<Edit>> edits = Lazy.of(this::findEdits);
  private final Supplier<Optional<RecordAnalysis>> withoutEdits = Lazy.of(this::findWithoutEdits);
  private final Supplier<Sections> sections = Lazy.of(this::findSections);
  private final Supplier<SortedMap<String, Set<Ref>>> byTag;
  private final Supplier<Map<Ref, Map<Ref, Set<String>>>> tagsOfUses;

  /** Some members' shared origins, with the paths of the first groups. */
  public record Explained(
      @JsonUnwrapped SharedOrigins shared,
      @JsonIgnore List<Ref> memberRefs,
      @JsonIgnore Page<GroupPaths> paths,
      @JsonIgnore SeparateLines lines) {
    @JsonProperty
    public List<GroupPaths> why() {
      return paths.items();
    }
  }

  /**
   * What a record's page says of its support.
   *
   * @param sides support and contradiction each by itself, and all members together if that shows a
   *     group that the sides do not
   * @param evaluations for a claim with several evaluations
   * @param sameAs the other records that it was decided to be one with
   * @param members how many it has, with any bearing
   */
  public record Sections(
      List<Explained> sides, @Nullable Explained evaluations, List<Ref> sameAs, int members) {
    public static final Sections NONE = new Sections(List.of(), null, List.of(), 0);

    /** The answer in a few sentences, which are those of the support where it has any. */
    public String sentence() {
      return Stream.concat(sides.stream(), Stream.ofNullable(evaluations))
          .findFirst()
          .map(
              first ->
                  (sides.isEmpty() || first.shared().bearing() == Bearing.SUPPORTS
                          ? ""
                          : "No record supports this. ")
                      + first.shared().sentence()
                      + against()
                      + acrossSides())
          .orElse("");
    }

    private String against() {
      return sides.stream()
          .skip(1)
          .map(Explained::shared)
          .filter(side -> side.bearing() == Bearing.CONTRADICTS)
          .map(
              side ->
                  " "
                      + English.count(side.members(), "record")
                      + (side.members() == 1 ? " contradicts it." : " contradict it."))
          .collect(joining());
    }

    /** The first other members that share an origin, if the supporting ones do not. */
    Optional<SeparateLines> sharingBeyondTheSupport() {
      return sides.stream()
          .skip(1)
          .filter(side -> sides.get(0).why().isEmpty() && !side.why().isEmpty())
          .map(Explained::lines)
          .findFirst();
    }

    /** Or "no shared source is recorded" could stand above an origin that is marked as shared. */
    private String acrossSides() {
      return sharingBeyondTheSupport()
          .map(
              lines -> {
                OriginGraph originGraph = lines.origins().originGraph();
                String origin =
                    Sentences.of(originGraph.graph())
                        .quoted(originGraph.first(lines.originOf(lines.groups().get(0))).ref());
                return " Counting those that do not support it, "
                    + English.count(lines.groups().get(0).size(), "record")
                    + " draw on "
                    + origin
                    + ".";
              })
          .orElse("");
    }

    /** The sentences of those sides on which some share an origin. */
    public String sharing() {
      return (sides.isEmpty() ? Stream.ofNullable(evaluations) : sides.stream())
          .filter(side -> !side.why().isEmpty())
          .map(side -> side.shared().sentence())
          .collect(joining(" "));
    }

    /** Those that a finding on shared origins is about. */
    public Sections about(Finding finding) {
      return finding.rule().equals(Support.ACROSS_EVALUATIONS)
          ? new Sections(List.of(), evaluations, sameAs, 0)
          : this;
    }

    public boolean hasSeveralMembers() {
      return sides.stream().flatMap(side -> side.memberRefs().stream()).distinct().limit(2).count()
          > 1;
    }
  }

  /** Without the hints that only the database has. */
  public RecordAnalysis(SnapshotAnalysis analysis, Ref record) {
    this(analysis, record, Hints.NONE);
  }

  RecordAnalysis(SnapshotAnalysis analysis, Ref record, Hints hints) {
    this.analysis = analysis;
    this.hints = hints;
    graph = analysis.graph();
    node = graph.numberOf(record);
    members = graph.membersOf(node);
    counter = Lazy.of(() -> Side.Counter.of(analysis, FollowedLinks.SUPPORT, members.on(null)));
    byTag = Lazy.of(() -> hints.byTag(behind()));
    tagsOfUses = Lazy.of(() -> hints.tagsOfLinks(Members.refs(members.on(null))));
  }

  /** Of the whole snapshot, or of no more than lies behind this record. */
  public SnapshotAnalysis within() {
    return analysis;
  }

  /** Among the members of one bearing, or of all if it is null. */
  public SharedOrigins sharedOrigins(@Nullable Bearing bearing) {
    return sharedOrigins(counter.get().count(members, bearing), bearing);
  }

  public Explained explain(@Nullable Bearing bearing, PageRequest groups) {
    return explain(counter.get().count(members, bearing), bearing, groups);
  }

  /**
   * A claim's evaluations as its members: three that read one record are not three confirmations.
   */
  public Explained acrossEvaluations(PageRequest groups) {
    return explain(countEvaluations(), null, groups);
  }

  private Side countEvaluations() {
    List<Members.Member> evaluations = graph.evaluationsAsMembers(node);
    return Side.Counter.of(analysis, FollowedLinks.CONTENT, evaluations)
        .count(Sentences.Role.EVALUATIONS, evaluations);
  }

  public Sections sections() {
    return sections.get();
  }

  private Sections findSections() {
    List<Ref> sameAs =
        analysis.originGraph().sameAs(node).stream()
            .filter(other -> !other.equals(graph.ref(node)))
            .toList();
    List<Members.Member> all = members.on(null);
    if (all.size() < (graph.node(node).kind().canConclude() ? 1 : 2)) {
      return new Sections(List.of(), null, sameAs, all.size());
    }
    List<Explained> sides = new ArrayList<>();
    Set<List<Members.Member>> shown = new HashSet<>();
    for (Bearing bearing : List.of(Bearing.SUPPORTS, Bearing.CONTRADICTS)) {
      if (!members.on(bearing).isEmpty()) {
        Side side = counter.get().count(members, bearing);
        sides.add(explain(side, bearing, GROUPS_SHOWN));
        shown.addAll(memberSets(side));
      }
    }
    if (sides.stream().noneMatch(side -> side.memberRefs().size() == all.size())) {
      Side together = counter.get().count(members, null);
      if (sides.isEmpty() || !shown.containsAll(memberSets(together))) {
        sides.add(explain(together, null, GROUPS_SHOWN));
      }
    }
    return new Sections(
        sides,
        graph.evaluationsAsMembers(node).size() < 2 ? null : acrossEvaluations(GROUPS_SHOWN),
        sameAs,
        all.size());
  }

  /** What lies behind it, by the tags that each has. */
  public SortedMap<String, Set<Ref>> byTag() {
    return byTag.get();
  }

  /** For each member, what it includes with the tags that its own use of that has. */
  public Map<Ref, Map<Ref, Set<String>>> tagsOfUses() {
    return tagsOfUses.get();
  }

  /** Its members, and all that they rest on. */
  public List<Ref> behind() {
    return outwardFrom(Members.refs(members.on(null)));
  }

  public Members members() {
    return members;
  }

  /** Some of its members or evaluations, then their parents and sources, and so on, as recorded. */
  public List<Ref> outwardFrom(List<Ref> some) {
    boolean areEvaluations =
        graph.evaluationsOf(node).mapToObj(graph::ref).anyMatch(Set.copyOf(some)::contains);
    return analysis
        .originGraph(
            Joined.AS_RECORDED, areEvaluations ? FollowedLinks.CONTENT : FollowedLinks.SUPPORT)
        .outwardFrom(some.stream().filter(graph::has))
        .toList();
  }

  private static List<List<Members.Member>> memberSets(Side side) {
    return side.decided().groups().stream()
        .map(group -> side.decided().membersAt(group.members()))
        .toList();
  }

  private Explained explain(Side side, @Nullable Bearing bearing, PageRequest groups) {
    return new Explained(
        sharedOrigins(side, bearing),
        Members.refs(side.recorded().members()),
        new GroupPathFinder(side.decided()).find(groups),
        side.decided());
  }

  private SharedOrigins sharedOrigins(Side side, @Nullable Bearing bearing) {
    SeparateLines lines = side.decided();
    OriginSets origins = lines.origins();
    OriginGraph originGraph = origins.originGraph();
    RoaringBitmap sources =
        origins.where(unit -> originGraph.first(unit).kind().role() == Kind.Role.OUTSIDE_SOURCE);
    return new SharedOrigins(
        bearing,
        lines.members().size(),
        side.count().atMostWithDecisions(),
        lines.isExact(),
        lines.cover(),
        lines.cut(),
        lines.describeGroups(),
        (int)
            lines.members().stream()
                .filter(each -> !RoaringBitmap.intersects(origins.of(each), sources))
                .count(),
        hints.among(originGraph, lines.members()),
        asRecorded(side, bearing),
        side.sentence(Sentences.of(graph), Sentences.THIS)
            + Hints.untraced(originGraph, lines.members()),
        analysis.caveats());
  }

  /** Null if nothing that people have added bears on it, or if it is itself an addition. */
  private SharedOrigins.@Nullable AsRecorded asRecorded(Side side, @Nullable Bearing bearing) {
    return withoutEdits()
        .map(
            files ->
                side.role().equals(Sentences.Role.EVALUATIONS)
                    ? files.countEvaluations()
                    : files.counter.get().count(files.members, bearing))
        .or(
            () ->
                Optional.of(side)
                    .filter(
                        both ->
                            !both.decided().equals(both.recorded()) && !graph.ref(node).wasAdded()))
        .map(Side::recorded)
        .map(
            lines ->
                new SharedOrigins.AsRecorded(
                    lines.members().size(),
                    lines.atMost(),
                    lines.isExact(),
                    lines.cover(),
                    lines.cut(),
                    lines.describeGroups()))
        .orElse(null);
  }

  /** The same record as the files have it, if they do and an edit has changed a link behind it. */
  public Optional<RecordAnalysis> withoutEdits() {
    return withoutEdits.get();
  }

  private Optional<RecordAnalysis> findWithoutEdits() {
    return Optional.of(graph.ref(node))
        .filter(
            record ->
                !record.wasAdded()
                    && edits().stream()
                        .anyMatch(edit -> edit.stands() && edit.content().concernsALink()))
        .map(record -> new RecordAnalysis(analysis.asRecorded(), record, hints));
  }

  /**
   * The edits that bear on it, the oldest first: those on itself, on its evaluations, or on
   * anything behind it. None is withdrawn.
   */
  public List<Edit> edits() {
    return edits.get();
  }

  private List<Edit> findEdits() {
    if (graph.edits().all().isEmpty()) {
      return List.of();
    }
    OriginGraph originGraph = analysis.originGraph();
    RoaringBitmap behind =
        originGraph.behind(
            IntStream.concat(
                    IntStream.concat(IntStream.of(node), graph.evaluationsOf(node))
                        .map(originGraph::unitOf),
                    IntStream.of(originGraph.unitsOf(members.on(null))))
                .toArray());
    return graph.edits().all().stream()
        .filter(
            edit ->
                edit.withdrawal() == null
                    && graph.has(edit.content().about())
                    && behind.contains(originGraph.unitOf(edit.content().about())))
        .toList();
  }
}
