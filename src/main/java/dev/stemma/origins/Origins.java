package dev.stemma.origins;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Bearing;
import dev.stemma.model.Page;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import dev.stemma.snapshots.Records;
import dev.stemma.topology.Sharing;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces one record's members to their origins. */
public final class Origins {
  public static final String ACROSS_EVALUATIONS = "evaluations-share-origin";

  /** The rules whose related records share origins, and are best shown with their paths. */
  public static final Set<String> RULES = Set.of("shared-origin", ACROSS_EVALUATIONS);

  public static final Window GROUPS_SHOWN = Window.first(20);

  /** Tracing this many records takes about as long as the rest of a page. */
  private static final int QUICKLY_TRACED = 500;

  private final Graph graph;
  private final Records records;

  /** Some members' shared origins, with the paths of the first groups. */
  public record Explained(
      @JsonUnwrapped SharedOrigins shared,
      @JsonIgnore List<Ref> members,
      @JsonIgnore Page<Why> why) {
    @JsonProperty("why")
    public List<Why> groups() {
      return why.items();
    }
  }

  /**
   * What a record's page says of its support.
   *
   * @param sides support and contradiction each by itself, and all members together if that shows a
   *     group that the sides do not. Empty for a record with fewer than two members
   * @param evaluations for a claim with several evaluations
   */
  public record Support(List<Explained> sides, @Nullable Explained evaluations) {}

  public Origins(Graph graph) {
    this.graph = graph;
    records = new Records(graph);
  }

  /** Among the members of one bearing, or of all if it is null. */
  public SharedOrigins shared(Snapshot snapshot, Ref record, @Nullable Bearing bearing) {
    List<Ref> members = membersOf(snapshot, record).with(bearing);
    return new Inquiry(snapshot, members).shared(members, bearing);
  }

  public Explained explain(
      Snapshot snapshot, Ref record, @Nullable Bearing bearing, Window groups) {
    List<Ref> members = membersOf(snapshot, record).with(bearing);
    return new Inquiry(snapshot, members).explain(members, bearing, groups);
  }

  /**
   * A claim's evaluations as its members: three that read one record are not three confirmations.
   */
  public Explained acrossEvaluations(Snapshot snapshot, Ref claim, Window groups) {
    List<Ref> evaluations = membersOf(snapshot, claim).holdersBesides(claim);
    return new Inquiry(snapshot, evaluations).explainEvaluations(evaluations, groups);
  }

  /** Whether {@link #support} will answer at once. Finding that out takes no long walk. */
  public boolean isQuicklyTraced(Snapshot snapshot, Ref record) {
    return graph
            .readFirst(
                Cypher.file("read/ancestry-size")
                    .on(snapshot.key(), record)
                    .with("limit", QUICKLY_TRACED))
            .orElseThrow()
            .number("records")
        < QUICKLY_TRACED;
  }

  public Support support(Snapshot snapshot, Ref record) {
    Members members = membersOf(snapshot, record);
    List<Ref> evaluations = members.holdersBesides(record);
    if (members.all().size() < 2 && evaluations.size() < 2) {
      return new Support(List.of(), null);
    }
    var inquiry =
        new Inquiry(snapshot, Stream.concat(members.all().stream(), evaluations.stream()).toList());
    return new Support(
        members.all().size() < 2 ? List.of() : inquiry.bySide(members),
        evaluations.size() < 2 ? null : inquiry.explainEvaluations(evaluations, GROUPS_SHOWN));
  }

  private Members membersOf(Snapshot snapshot, Ref record) {
    records.require(snapshot, record);
    return Members.of(graph, snapshot, record);
  }

  /** Questions about some members, which share one fetch of their ancestry. */
  private final class Inquiry {
    private final Snapshot snapshot;
    private final Tracing recorded;
    private final Tracing decided;

    Inquiry(Snapshot snapshot, List<Ref> members) {
      this.snapshot = snapshot;
      Tracings tracings = Tracings.of(graph, snapshot, members);
      recorded = tracings.recorded();
      decided = tracings.decided();
    }

    List<Explained> bySide(Members members) {
      List<Explained> sides =
          Stream.of(Bearing.SUPPORTS, Bearing.CONTRADICTS)
              .filter(side -> !members.with(side).isEmpty())
              .map(side -> explain(members.with(side), side, GROUPS_SHOWN))
              .collect(toCollection(ArrayList::new));
      Set<List<Ref>> seen =
          sides.stream().flatMap(side -> memberSets(side.members()).stream()).collect(toSet());
      if (sides.isEmpty() || !seen.containsAll(memberSets(members.all()))) {
        sides.add(explain(members.all(), null, GROUPS_SHOWN));
      }
      return sides;
    }

    Explained explainEvaluations(List<Ref> evaluations, Window groups) {
      return new Explained(
          shared(evaluations, null, "evaluation"), evaluations, why(evaluations, groups));
    }

    Explained explain(List<Ref> members, @Nullable Bearing bearing, Window groups) {
      return new Explained(shared(members, bearing), members, why(members, groups));
    }

    SharedOrigins shared(List<Ref> members, @Nullable Bearing bearing) {
      return shared(members, bearing, Count.nounFor(bearing));
    }

    SharedOrigins shared(List<Ref> members, @Nullable Bearing bearing, String noun) {
      Sharing sharing = recorded.sharing(members);
      Sharing merged = decided.equals(recorded) ? sharing : decided.sharing(members);
      var count = new Count(members.size(), sharing.atMost(), merged.atMost());
      SharedOrigins.Decided withDecisions =
          merged.memberSets().equals(sharing.memberSets())
              ? null
              : new SharedOrigins.Decided(
                  count.atMostWithDecisions(), decided.groups(members, merged));
      return new SharedOrigins(
          bearing,
          members.size(),
          sharing.atMost(),
          recorded.groups(members, sharing),
          recorded.withoutSource(members),
          hints(members),
          withDecisions,
          count.sentence(noun, bearing == Bearing.SUPPORTS ? " of support" : "")
              + untraced(members));
    }

    Page<Why> why(List<Ref> members, Window groups) {
      return new Explainer(
              decided,
              ref ->
                  graph
                      .readFirst(Cypher.file("read/sort-of-record").on(snapshot.key(), ref))
                      .map(row -> row.string("sort"))
                      .orElse(ref.kind()))
          .explain(members, groups);
    }

    List<List<Ref>> memberSets(List<Ref> members) {
      return decided.sharing(members).memberSets().stream()
          .map(set -> set.stream().mapToObj(members::get).toList())
          .toList();
    }

    private String untraced(List<Ref> members) {
      Row counts = graph.readFirst(about(members, "read/untraced")).orElseThrow();
      long missing = counts.number("missing");
      long generated = counts.number("generated");
      return (missing == 0
              ? ""
              : " No file of this snapshot holds "
                  + Words.number(missing)
                  + " of them, so what lies behind is unknown.")
          + (generated == 0
              ? ""
              : " The origins of "
                  + Words.number(generated)
                  + " of them could not be traced: an activity generated them, but no derivation is"
                  + " recorded.");
    }

    private List<SharedOrigins.Hint> hints(List<Ref> members) {
      return Stream.of("read/hints", "read/common-inputs")
          .flatMap(query -> graph.read(about(members, query)).stream())
          .map(
              row ->
                  new SharedOrigins.Hint(
                      row.string("kind"),
                      row.string("value"),
                      row.rows("members").stream().map(Row::ref).sorted().toList()))
          .toList();
    }

    private Cypher about(List<Ref> members, String query) {
      return Cypher.file(query).with("records", snapshot.key().keysOf(members));
    }
  }
}
