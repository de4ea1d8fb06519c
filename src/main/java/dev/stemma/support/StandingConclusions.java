package dev.stemma.support;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.decisions.Marks;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.util.Lazy;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** The conclusions that are counted, in one {@link Selection.Unit}. */
public final class StandingConclusions {
  private final SupportGraph graph;
  private final Side.Counter counter;

  private final List<Standing> all;
  private final Supplier<List<Standing>> weakestFirst = Lazy.of(this::sortByRisk);

  /** The conclusions that have one value of a facet. */
  public record Breakdown(String value, @JsonUnwrapped Tally tally) {}

  public static StandingConclusions in(SnapshotAnalysis analysis, Selection.Unit unit) {
    SupportGraph graph = analysis.graph();
    boolean byClaim = unit == Selection.Unit.CLAIMS && graph.hasSupportedClaims();
    return analysis.once(
        List.of(StandingConclusions.class, byClaim),
        () ->
            new StandingConclusions(
                analysis,
                byClaim ? graph.standingByClaim() : graph.standing(),
                Side.Counter.ofMembers(analysis)));
  }

  /** As people ask about them. */
  public static StandingConclusions byClaim(SnapshotAnalysis analysis) {
    return in(analysis, Selection.Unit.CLAIMS);
  }

  /** The weakest first. */
  public static Page<StandingConclusion> list(
      SnapshotAnalysis analysis, Selection selection, Marks marks, PageRequest pageRequest) {
    StandingConclusions counted = in(analysis, selection.unit());
    return Page.of(counted.chosen(selection, marks).toList(), pageRequest)
        .map(each -> counted.describe(each, marks));
  }

  /** The same, without a word on each. */
  public static List<Ref> records(SnapshotAnalysis analysis, Selection selection, Marks marks) {
    return in(analysis, selection.unit()).chosen(selection, marks).map(Standing::ref).toList();
  }

  /** Some that a user has named, to be marked. Each may be a claim or an evaluation. */
  public static List<TriageTrail.Target> targets(SnapshotAnalysis analysis, List<Ref> named) {
    if (named.isEmpty()) {
      throw Problem.badRequest("No conclusion was chosen. Name or tick some.");
    }
    Map<Ref, Standing> known = new HashMap<>();
    for (Selection.Unit unit : Selection.Unit.values()) {
      known.putAll(in(analysis, unit).byRecord());
    }
    return named.stream()
        .map(
            record ->
                Optional.ofNullable(known.get(record))
                    .orElseThrow(
                        () ->
                            Problem.badRequest(
                                "%s is no supported conclusion, so it cannot be marked as one."
                                    .formatted(UserText.quote(record.toString()))))
                    .target())
        .toList();
  }

  /** By the value's name, since the order must not read as a ranking of people. */
  public static List<Breakdown> by(SnapshotAnalysis analysis, Facet facet) {
    SortedMap<String, List<Standing>> groups = new TreeMap<>();
    for (Standing each : in(analysis, facet.unit()).all) {
      facet
          .valuesOf(each.conclusion())
          .forEach(value -> groups.computeIfAbsent(value, key -> new ArrayList<>()).add(each));
    }
    return groups.entrySet().stream()
        .map(group -> new Breakdown(group.getKey(), Tally.of(group.getValue())))
        .toList();
  }

  /** Those that some conclusion has a value of. */
  public static List<Facet> facetsIn(SnapshotAnalysis analysis) {
    List<Conclusion> standing = analysis.graph().standing();
    return Stream.of(Facet.values())
        .filter(facet -> standing.stream().anyMatch(each -> !facet.valuesOf(each).isEmpty()))
        .toList();
  }

  /** One by itself. {@code counter} knows its members. */
  static StandingConclusion describe(
      SnapshotAnalysis analysis, Conclusion conclusion, Side.Counter counter) {
    var alone = new StandingConclusions(analysis, List.of(conclusion), counter);
    return alone.describe(alone.all.get(0), Marks.NONE);
  }

  private StandingConclusions(
      SnapshotAnalysis analysis, List<Conclusion> conclusions, Side.Counter counter) {
    graph = analysis.graph();
    this.counter = counter;
    RoaringBitmap onRetracted = analysis.restingOnRetracted();
    all =
        conclusions.stream()
            .map(each -> Standing.of(each, counter.decided(), onRetracted))
            .toList();
  }

  public Tally tally() {
    return Tally.of(all);
  }

  /** Of those that have the selection's facets, whatever its figure and mark. */
  public Tally tally(Selection selection) {
    return Tally.of(all.stream().filter(each -> selection.hasFacetsOf(each.conclusion())).toList());
  }

  /** Without the conclusions that evaluate no claim. */
  public Tally tallyOfClaims() {
    return Tally.of(all.stream().filter(each -> each.conclusion().isClaim()).toList());
  }

  public int countOnRetracted() {
    return (int) all.stream().filter(Standing::onRetracted).count();
  }

  /** How many count a source twice, depend on a single one, or rest on something retracted. */
  public int countAtRisk() {
    return (int)
        all.stream()
            .filter(
                each ->
                    each.onRetracted() || each.isIn(Figure.TWICE) || each.isIn(Figure.ONE_SOURCE))
            .count();
  }

  public Noun noun() {
    return Noun.of(all.stream().map(each -> each.conclusion().record().kind()));
  }

  Map<Ref, Standing> byRecord() {
    return all.stream().collect(toMap(Standing::ref, each -> each));
  }

  int linesOf(Standing standing) {
    return standing.lines(counter.decided());
  }

  private Stream<Standing> chosen(Selection selection, Marks marks) {
    selection.facets().forEach((facet, value) -> facet.requireKnown(value, graph));
    return weakestFirst.get().stream()
        .filter(
            each ->
                each.isIn(selection.figure())
                    && selection.hasFacetsOf(each.conclusion())
                    && (selection.triage() == null
                        || selection.triage() == marks.statusOf(each.target().key())));
  }

  /**
   * What is retracted comes first, then what depends on a single source, and then what has the most
   * records for each line: several records that are one source hide more than a single record.
   */
  private List<Standing> sortByRisk() {
    record Weighed(Standing standing, double recordsPerLine) {}
    return all.stream()
        .map(each -> new Weighed(each, (double) each.members().size() / linesOf(each)))
        .sorted(
            Comparator.comparing((Weighed each) -> !each.standing.onRetracted())
                .thenComparing(each -> !each.standing.isIn(Figure.ONE_SOURCE))
                .thenComparingDouble(each -> -each.recordsPerLine))
        .map(Weighed::standing)
        .toList();
  }

  private StandingConclusion describe(Standing standing, Marks marks) {
    Side support = counter.count(Sentences.Role.of(Bearing.SUPPORTS), standing.members());
    TriageTrail.Target target = standing.target();
    return new StandingConclusion(
        standing.conclusion().record().summary(),
        graph.headingOf(standing.ref()),
        support.count(),
        standing.oneSource(),
        standing.onRetracted(),
        support.sentence(Sentences.of(graph), Sentences.THIS),
        Sentences.inOwnWords(graph).inShort(support.decided()),
        marks.byKey().get(target.key()),
        marks.lapsed(target.key(), target.slot()));
  }
}
