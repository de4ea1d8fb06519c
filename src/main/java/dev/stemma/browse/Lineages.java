package dev.stemma.browse;

import static java.util.stream.Collectors.toMap;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.AppliedEdits;
import dev.stemma.model.Edit;
import dev.stemma.model.Finding;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.store.SnapshotCache;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.Support;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows links: to what a record rests on, and to what rests on it. */
public record Lineages(Graph graph, SnapshotCache cache, Records records, Support support) {
  /** How many records a graph has unless more are asked for. */
  public static final int DEFAULT_LIMIT = 200;

  private static final List<LinkType> LINEAGE =
      Stream.of(LinkType.values()).filter(type -> type.has(LinkType.Trait.LINEAGE)).toList();
  private static final int WAYS_DRAWN = 3;
  private static final PageRequest MEMBERS_DRAWN_FIRST = PageRequest.first(20);

  /** How many links to follow in each direction; null for as many as there are. */
  public record Depth(@Nullable Integer up, @Nullable Integer down) {
    public static final Depth UNLIMITED = new Depth(null, null);

    public Depth {
      if ((up != null && up < 0) || (down != null && down < 0)) {
        throw Problem.badRequest(
            "A depth must be 0 or more. Leave it out to follow links to their end.");
      }
    }
  }

  /** The record and those around it. If {@code limit} cuts it short, the nearest are kept. */
  public Subgraph lineage(Snapshot snapshot, Ref record, Depth depth, int limit) {
    RecordSource source = recordsAround(snapshot, record);
    BiFunction<Direction, @Nullable Integer, Stream<Neighbour>> within =
        (direction, most) ->
            source.beyond(record, LINEAGE, direction).stream()
                .filter(each -> most == null || each.steps() <= most);
    return source.among(
        Page.of(
            Stream.concat(
                    within.apply(Direction.UP, depth.up()),
                    within.apply(Direction.DOWN, depth.down()))
                .sorted(Neighbour.NEAREST_FIRST)
                .map(Neighbour::record)
                .distinct()
                .toList(),
            PageRequest.first(limit)));
  }

  /** The lineage as it is drawn. */
  public FoldedGraph outline(Snapshot snapshot, FoldedGraph.View view, FoldedGraph.Pins pins) {
    records.require(snapshot, view.focus());
    return FoldedGraph.of(
        view.isAsItOpens() ? recordsAround(snapshot, view.focus()) : recordsOf(snapshot),
        view,
        pins);
  }

  /** The record of which this is {@link Ref#typed} or {@link Ref#brief}. */
  public Ref meantBy(Snapshot snapshot, String word) {
    return Ref.parse(word)
        .or(
            () -> {
              SupportGraph links = support.graphs().whole(snapshot);
              Map<String, Ref> recorded =
                  links
                      .recorded()
                      .once(
                          "by their brief names",
                          () ->
                              IntStream.range(0, links.recorded().size())
                                  .mapToObj(links::ref)
                                  .collect(
                                      toMap(Ref::brief, record -> record, (one, other) -> one)));
              return Optional.ofNullable(recorded.get(word))
                  .or(
                      () ->
                          links.edits().all().stream()
                              .map(edit -> edit.content().about())
                              .filter(record -> record.brief().equals(word))
                              .findFirst());
            })
        .orElseThrow(() -> Problem.badRequest("Write " + UserText.quote(word) + " as kind/id."));
  }

  public RecordSource recordsOf(Snapshot snapshot) {
    return sourceOf(snapshot, support.graphs().whole(snapshot));
  }

  /** Enough to follow a record's links up and down, which may spare reading a large snapshot. */
  public RecordSource recordsAround(Snapshot snapshot, Ref record) {
    records.require(snapshot, record);
    return sourceOf(snapshot, support.graphs().around(snapshot, record));
  }

  private RecordSource sourceOf(Snapshot snapshot, SupportGraph links) {
    return new RecordSource(links, new StoredDetails(graph, cache, snapshot), true);
  }

  /**
   * A shortest way by which either rests on the other, or else one that goes both with and against
   * links. Empty if there is none.
   */
  public List<Ref> pathBetween(Snapshot snapshot, FoldedGraph.View view, Ref one, Ref other) {

    if (one.equals(other)) {
      return List.of(one);
    }
    RecordSource source = recordsOf(snapshot);
    return source
        .path(one, other, view.followed(), EnumSet.of(Direction.UP))
        .or(() -> source.path(other, one, view.followed(), EnumSet.of(Direction.UP)))
        .or(() -> source.path(one, other, view.followed(), EnumSet.allOf(Direction.class)))
        .orElse(List.of());
  }

  /** What rests on a record directly. */
  public Page<RecordSummary> dependants(Snapshot snapshot, Ref record, PageRequest pageRequest) {
    RecordSource source = recordsAround(snapshot, record);
    return Page.of(source.nextTo(record, LINEAGE, Direction.DOWN), pageRequest)
        .map(each -> source.graph().node(each).summary());
  }

  public Page<RecordSummary> impact(Snapshot snapshot, Ref record, PageRequest pageRequest) {
    RecordSource source = recordsAround(snapshot, record);
    return Page.of(
            source.beyond(record, LINEAGE, Direction.DOWN).stream()
                .skip(1)
                .map(Neighbour::record)
                .sorted()
                .toList(),
            pageRequest)
        .map(each -> source.graph().node(each).summary());
  }

  /**
   * The record, any evaluations of it, its members, and the way to their origins. For a claim this
   * is the view that lineage cannot give, since no link leads from a claim to evidence.
   */
  public Subgraph support(Snapshot snapshot, Ref record, int limit) {
    RecordAnalysis analysis = support.of(snapshot, record);
    Set<Ref> shown = new LinkedHashSet<>(List.of(record));
    SupportGraph links = analysis.within().graph();
    links.evaluationsOf(links.numberOf(record)).mapToObj(links::ref).sorted().forEach(shown::add);
    shown.addAll(analysis.behind());
    return sourceOf(snapshot, links).among(Page.of(List.copyOf(shown), PageRequest.first(limit)));
  }

  /**
   * The records that a finding is about, its path first. Shared origins come with the way there.
   */
  public Subgraph of(Snapshot snapshot, Finding finding, int limit) {
    if (Support.RULES.contains(finding.rule())) {
      return around(
          recordsOf(snapshot),
          finding,
          originsFirst(support.of(snapshot, finding.record()), finding.related()),
          limit);
    }
    // A leak may pass through records that its finding does not name.
    Stream<Ref> between =
        finding.related().stream()
            .filter(other -> DrawnRecord.LINK_RULES.contains(finding.rule()))
            .limit(WAYS_DRAWN)
            .flatMap(
                other ->
                    pathBetween(
                        snapshot,
                        FoldedGraph.View.of(finding.record(), false),
                        finding.record(),
                        other)
                        .stream());
    return around(
        recordsOf(snapshot),
        finding,
        Stream.concat(finding.related().stream(), between).toList(),
        limit);
  }

  /** A finding's record, its path and some others, up to a limit. */
  public static Subgraph around(
      RecordSource source, Finding finding, List<Ref> related, int limit) {
    List<Ref> involved =
        Stream.of(List.of(finding.record()), finding.path(), related)
            .flatMap(List::stream)
            .distinct()
            .toList();
    Subgraph drawn = source.among(Page.of(involved, PageRequest.first(limit)));
    // A loop that is cut short must still be seen to close.
    int steps = finding.path().size() - limit;
    if (steps > 1) {
      return drawn.with(
          new FoldedGraph.Fold(
              finding.path().get(limit - 1), Direction.UP, steps, finding.record()));
    }
    return drawn.truncated()
        ? drawn.with(
            new FoldedGraph.Fold(
                finding.record(), Direction.UP, involved.size() - (long) limit, null))
        : drawn;
  }

  /**
   * A few members with their way to the origin come first, so that no limit cuts the origin off.
   */
  private static List<Ref> originsFirst(RecordAnalysis analysis, List<Ref> members) {

    return Stream.concat(
            analysis.outwardFrom(Page.of(members, MEMBERS_DRAWN_FIRST).items()).stream(),
            analysis.outwardFrom(members).stream())
        .toList();
  }

  /** A record's links that carry no lineage, such as those to a catalog, in both directions. */
  public Page<Subgraph.Edge> references(Snapshot snapshot, Ref record, PageRequest pageRequest) {
    records.require(snapshot, record);
    AppliedEdits edits = support.graphs().editsOf(snapshot);
    Stream<Subgraph.Edge> added =
        edits
            .standing(Edit.Action.LINK)
            .filter(
                edit ->
                    edit.content().ends().contains(record)
                        && !edit.content().meaning().type().has(LinkType.Trait.LINEAGE))
            .map(
                edit ->
                    new Subgraph.Edge(
                        edit.content().meaning().type(),
                        edit.content().about(),
                        edit.content().target(),
                        Map.of(Link.VERB, edit.content().words(), Link.ADDED_BY, edit.by())));
    Stream<Subgraph.Edge> stated =
        graph
            .read(
                Cypher.file("browse/references").on(snapshot.key(), record),
                link -> Subgraph.Edge.of(link.row("from").ref(), link))
            .stream()
            .filter(link -> !edits.isStruck(link.from(), link.to()));
    return Page.of(Stream.concat(added, stated).toList(), pageRequest);
  }
}
