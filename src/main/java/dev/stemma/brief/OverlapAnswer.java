package dev.stemma.brief;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.view.Table;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.OverlapMethods;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.reviews.Terms;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import dev.stemma.util.Page;
import dev.stemma.whatif.Headline;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** How far some reviews include the same studies. */
final class OverlapAnswer implements MainAnswer {
  private static final Terms TERMS = Terms.of(true, OverlapScope.WHOLE.unit());

  private final SnapshotAnalysis analysis;
  private final OverlapMethods methods;
  private final Overlap overlap;

  static boolean suits(SnapshotAnalysis analysis, Ref record) {
    SupportGraph graph = analysis.graph();
    return graph.node(record).kind().has(Kind.Trait.OVERVIEW)
        && graph.membersOf(graph.numberOf(record)).on(null).size() > 1;
  }

  OverlapAnswer(SnapshotAnalysis analysis, Ref overview) {
    this.analysis = analysis;
    methods =
        analysis.once(
            List.of(OverlapMethods.class, overview),
            () ->
                new OverlapMethods(
                    analysis, new RecordAnalysis(analysis, overview), OverlapScope.WHOLE));
    overlap = methods.overlap(OverlapScope.WHOLE.unit());
  }

  @Override
  public Headline headline() {
    Overlap.Area area = overlap.area();
    return new Headline(
        "%s of the %s in these %s %s included more than once."
            .formatted(
                English.number(overlap.countShared()),
                TERMS.origins(area.origins()),
                TERMS.members(area.members()),
                overlap.countShared() == 1 ? "is" : "are"),
        area.band() == null
            ? "The usual measure of overlap, the corrected covered area, is not defined for them."
            : "The overlap is %s, which is called %s (high begins at 10%%, and very high at 15%%). That is the corrected covered area%s."
                .formatted(
                    area.percentage(),
                    area.band(),
                    area.notApplicable() == 0
                        ? ", which is 0% if no study is in two reviews and 100% if each is in all"
                        : ", without the cases in which a study came too late for a review. With"
                            + " those it is "
                            + new Overlap.Area(area.members(), area.origins(), area.inclusions(), 0)
                                .inWords()),
        methods.retractions(UnaryOperator.identity()));
  }

  @Override
  public List<Bar> chart() {
    return List.of(
        new Bar(
            "Studies, added up review by review",
            overlap.area().inclusions(),
            "A study that is in three reviews counts three times here."),
        new Bar("Different studies", overlap.area().origins(), "Each counted once."),
        new Bar(
            "In more than one review",
            overlap.countShared(),
            "Pooling the reviews would count these again."));
  }

  @Override
  public List<Table> tables() {
    return Stream.of(mostIncluded(), closestPairs()).filter(table -> table.total() > 0).toList();
  }

  private Table mostIncluded() {
    List<Row> rows =
        overlap.mostReached(ROWS.limit()).stream()
            .limit(overlap.countShared())
            .map(
                line ->
                    new Row(
                        analysis.graph().headingOf(line.origin()),
                        "",
                        "In %s of the %s."
                            .formatted(
                                English.number(
                                    Collections.frequency(line.marks(), Overlap.Mark.INCLUDED)),
                                TERMS.members(line.marks().size()))))
            .toList();
    return new Table(
        "The studies that most reviews include",
        "Two reports of one study count as two, unless the files or a reviewer say that they are"
            + " one.",
        rows,
        overlap.countShared());
  }

  private Table closestPairs() {
    SupportGraph graph = analysis.graph();
    Page<Row> pairs =
        Page.of(
                overlap
                    .pairsAmong(Overlap.MEMBERS_LISTED)
                    .filter(pair -> pair.shared() > 0)
                    .sorted(
                        Comparator.comparingDouble(
                            pair -> -requireNonNullElse(pair.area().correctedCoveredArea(), 0.0)))
                    .toList(),
                ROWS)
            .map(
                pair ->
                    new Row(
                        graph.nameOf(pair.one()) + " and " + graph.nameOf(pair.other()),
                        "",
                        "They have %s between them, and %s in common. Overlap: %s."
                            .formatted(
                                TERMS.origins(pair.area().origins()),
                                English.number(pair.shared()),
                                pair.area().inWords()
                                    + (pair.area().notApplicable() == 0
                                        ? ""
                                        : ", without those that came too late"))));
    return new Table(
        "The reviews that overlap most",
        overlap.area().members() > Overlap.MEMBERS_LISTED
            ? "Among the first " + TERMS.members(Overlap.MEMBERS_LISTED) + "."
            : "",
        pairs.items(),
        pairs.total());
  }

  @Override
  public List<String> nextSteps() {
    return Stream.of(
            headline().retractions().isEmpty()
                ? ""
                : "See which reviews include what is retracted, and whether their results hold"
                    + " without it.",
            overlap.countShared() == 0
                ? "Check whether any two of the papers report the same study."
                : "Do not add up the reviews' results. Count each study once, or keep only one of"
                    + " two reviews that overlap much.",
            "State the overlap in the methods. Whoever made this brief can send a paragraph, the"
                + " matrix and a heatmap.")
        .filter(step -> !step.isEmpty())
        .toList();
  }
}
