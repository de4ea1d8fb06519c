package dev.stemma.export;

import dev.stemma.figure.Diagram;
import dev.stemma.figure.Drawing;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.Figures;
import dev.stemma.figure.Wording;
import dev.stemma.model.Finding;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Support;
import io.quarkus.qute.RawString;
import java.util.stream.Stream;

/** Gives a report the figures that the pages have, as far as its scope allows. */
final class ReportFigures {
  /**
   * Each takes some queries and a layout, and nobody reads more. The gravest findings come first.
   */
  private static final int MOST_DRAWN = 200;

  /** Each figure on a long chain reads all of it. */
  private static final long MOST_FOLDED = 1_000_000;

  private final Figures figures;
  private final Snapshot snapshot;
  private final ReportScope scope;
  private final Wording wording;
  private int drawn;
  private long recordsFolded;

  ReportFigures(Figures figures, Snapshot snapshot, ReportScope scope, Redaction redaction) {
    this.figures = figures;
    this.snapshot = snapshot;
    this.scope = scope;
    wording = new Wording(!redaction.omitText(), redaction::name, scope.isWhole());
  }

  /** HTML, which is empty if there is nothing to draw. */
  RawString of(Finding finding) {
    boolean sharing = Support.RULES.contains(finding.rule());
    boolean isDrawnAbove =
        sharing && scope.conclusion() != null && scope.conclusion().ref().equals(finding.record());
    if (isDrawnAbove || finding.related().isEmpty() || (!sharing && finding.path().isEmpty())) {
      return new RawString("");
    }
    if (drawn++ >= MOST_DRAWN || recordsFolded > MOST_FOLDED) {
      return remark(
          "Not drawn: this report has as many figures as it can take. The finding's page has this"
              + " one.");
    }
    return drawing(
        figures.ofFinding(
            snapshot,
            finding,
            Exploration.of(finding.record(), true),
            Figures.FINDING_RECORDS,
            wording));
  }

  /** Of the one conclusion that the report is on, if it is on one. */
  RawString ofConclusion() {
    RecordSummary conclusion = scope.conclusion();
    return conclusion == null || scope.crosses(conclusion.ref())
        ? new RawString("")
        : drawing(figures.ofRecord(snapshot, Exploration.of(conclusion.ref(), true), wording));
  }

  private RawString drawing(Diagram diagram) {
    recordsFolded += diagram.folded().count();
    return Stream.concat(diagram.records(), diagram.folded()).allMatch(scope::shows)
        ? new RawString(
            "<figure>" + Drawing.forPrint(diagram, null).withLegend().svg() + "</figure>")
        : remark("Not drawn: its figure would show records outside this report.");
  }

  private static RawString remark(String text) {
    return new RawString("<p><small>" + text + "</small></p>");
  }
}
