package dev.stemma.reviews;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Caveat;
import dev.stemma.model.Edit;
import dev.stemma.model.Ref;
import dev.stemma.support.Joined;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.util.English;
import dev.stemma.util.StemmaVersion;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A paragraph for the methods section of an overview of reviews: the figures, how they were made,
 * and what is not known.
 */
public final class OverlapMethods {
  private final SnapshotAnalysis analysis;

  private final OverlapScope scope;
  private final Overlap byStudy;
  private final Overlap byPaper;
  private final List<Ref> papers;

  /** All that the reviews compared rest on. */
  private final Set<Ref> concerned;

  private final long namingATrial;
  private final List<Edit> edits;

  /** {@code analysis} is that of the whole snapshot. */
  public OverlapMethods(SnapshotAnalysis analysis, RecordAnalysis record, OverlapScope scope) {
    this.analysis = analysis;
    this.scope = scope;
    edits = record.edits().stream().filter(Edit::stands).toList();
    OriginGraph originGraph = analysis.originGraph();
    byStudy = OverlapFinder.of(record, scope.counting(OverlapScope.Unit.STUDIES));
    byPaper = OverlapFinder.of(record, scope.counting(OverlapScope.Unit.PAPERS));
    papers = byPaper.origins();
    concerned =
        Set.copyOf(
            record.outwardFrom(
                papers.stream().flatMap(paper -> originGraph.sameAs(paper).stream()).toList()));
    namingATrial =
        papers.stream().filter(paper -> !originGraph.isOrigin(originGraph.unitOf(paper))).count();
  }

  public Overlap overlap(OverlapScope.Unit unit) {
    return unit == OverlapScope.Unit.PAPERS ? byPaper : byStudy;
  }

  /** "The files name the study of 16 of 111 papers." */
  public String trialsKnown() {
    return "The files name the study of %s of %s."
        .formatted(English.number(namingATrial), English.count(papers.size(), "paper"));
  }

  /** {@code names} may hide what users wrote. */
  public String paragraph(UnaryOperator<String> names) {
    return Stream.of(
            "We measured the overlap among %s with the corrected covered area (CCA; Pieper et al., 2014), using Stemma %s."
                .formatted(
                    English.count(byStudy.area().members(), "review"), StemmaVersion.current()),
            byStudy.limits(scope, names),
            formula(),
            "By paper, the CCA was "
                + figures(byPaper)
                + "; by study, it was "
                + figures(byStudy)
                + ".",
            "By convention, overlap is called slight up to 5%, moderate up to 10%, high up to 15%"
                + " and very high above that.",
            papers.stream()
                    .anyMatch(paper -> analysis.graph().node(paper).publication().isPresent())
                ? "Entries were counted as one paper if they shared an identifier, or agreed"
                    + " closely in title, authors, year and where they appeared."
                : "",
            edits(),
            decisions(),
            StringUtils.defaultIfEmpty(
                retractions(names),
                overruled().isEmpty()
                    ? "None of the reviews or papers was marked as retracted in our files."
                    : ""),
            overruled(),
            "Stemma does not look retractions up.",
            unknown())
        .filter(sentence -> !sentence.isEmpty())
        .collect(joining(" "));
  }

  private String formula() {
    return byStudy.area().notApplicable() + byPaper.area().notApplicable() == 0
        ? "The CCA is (N − r) / (r × c − r), where c is the number of reviews, r the number of"
            + " different papers or studies, and N the number of times that they are included. No"
            + " allowance was made for studies that appeared after a review’s search."
        : "The CCA is (N − r) / (r × c − r − X), where c is the number of reviews, r the number of"
            + " different papers or studies, N the number of times that they are included, and X"
            + " the number of cases in which one appeared too late for a review.";
  }

  private static String figures(Overlap overlap) {
    Overlap.Area area = overlap.area();
    return "%s (%sN = %d, r = %d, c = %d%s)"
        .formatted(
            area.percentage(),
            area.band() == null ? "" : area.band() + "; ",
            area.inclusions(),
            area.origins(),
            area.members(),
            area.notApplicable() == 0 ? "" : ", X = " + area.notApplicable());
  }

  private String edits() {
    long added = edits.stream().filter(edit -> edit.is(Edit.Action.LINK)).count();
    long struck = edits.stream().filter(edit -> edit.is(Edit.Action.UNLINK)).count();
    return added + struck == 0
        ? ""
        : "We added %s to those in our files, and struck %s%s."
            .formatted(
                English.count(added, "link"),
                English.number(struck),
                Optional.ofNullable(byStudy.asRecorded())
                    .map(
                        area ->
                            "; going by the files alone, the CCA by study was " + area.percentage())
                    .orElse(""));
  }

  private String decisions() {
    Map<SameOrigin.Decision, Long> counts =
        analysis
            .decisions()
            .holding()
            .filter(each -> each.both().allMatch(concerned::contains))
            .collect(groupingBy(SameOrigin::decision, counting()));
    if (counts.isEmpty()) {
      return "No records were merged by hand.";
    }
    var judged = new StringJoiner(", ");
    Stream.of(
            Map.entry(SameOrigin.Decision.COPY, "one paper"),
            Map.entry(SameOrigin.Decision.SAME, "reports of one study"),
            Map.entry(SameOrigin.Decision.DIFFERENT, "different"))
        .filter(each -> counts.containsKey(each.getKey()))
        .forEach(
            each ->
                judged.add(
                    English.count(counts.getOrDefault(each.getKey(), 0L), "pair")
                        + " to be "
                        + each.getValue()));
    if (!edits().isEmpty()) {
      return "By hand, we judged " + judged + ".";
    }
    return "By hand, we judged %s; without these decisions, the CCA by study was %s."
        .formatted(judged, requireNonNullElse(byStudy.asRecorded(), byStudy.area()).percentage());
  }

  /** Of what is compared and counted, and nothing else. Empty if none of that is retracted. */
  public String retractions(UnaryOperator<String> names) {
    return (retractedReviews(names) + " " + retractedPapers()).strip();
  }

  private String retractedReviews(UnaryOperator<String> names) {
    List<String> retracted =
        byStudy.members().stream()
            .filter(review -> analysis.retracted().containsKey(review.unlabelled()))
            .map(analysis.graph()::nameOf)
            .map(names)
            .toList();
    return retracted.isEmpty()
        ? ""
        : "Of the reviews, %s (%s) %s."
            .formatted(
                English.number(retracted.size()),
                English.some(retracted, 10),
                areRetracted(retracted.size()));
  }

  /** Copies are one paper, and another report of a study that is counted is none of these. */
  private String retractedPapers() {
    OriginGraph copies = analysis.originGraph(Joined.COPIES);
    Set<Integer> counted = copies.outwardFrom(papers.stream()).map(copies::unitOf).collect(toSet());
    long count =
        analysis.retracted().keySet().stream()
            .map(copies::unitOf)
            .distinct()
            .filter(counted::contains)
            .count();
    return count == 0
        ? ""
        : "Of the included papers and their studies, %s %s."
            .formatted(English.number(count), areRetracted(count));
  }

  private static String areRetracted(long count) {
    return count == 1
        ? "is marked as retracted, and remains in the counts"
        : "are marked as retracted, and remain in the counts";
  }

  private String overruled() {
    long count =
        analysis.overruled().stream()
            .map(Retraction::record)
            .filter(each -> concerned.contains(each) || byStudy.members().contains(each))
            .count();
    return count == 0
        ? ""
        : "We overruled, as mistaken, %s that our files state."
            .formatted(English.count(count, "retraction"));
  }

  private String unknown() {
    return trialsKnown()
        + " Papers for which they name the same were counted as one study. Where none is named,"
        + " reports of one study count as different studies unless they were merged by hand, so the"
        + " overlap by study may be understated."
        + Caveat.inGeneral(byStudy.caveats()).stream()
            .map(caveat -> " " + caveat.message())
            .collect(joining());
  }
}
