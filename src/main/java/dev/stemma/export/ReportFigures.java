package dev.stemma.export;

import dev.stemma.browse.RecordSource;
import dev.stemma.figure.Figures;
import dev.stemma.figure.RecordFigure;
import dev.stemma.figure.Scene;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import io.quarkus.qute.RawString;
import org.jspecify.annotations.Nullable;

/** Gives a report the figures that the pages have, drawn from what it may show. */
final class ReportFigures {
  /**
   * Each takes some queries and a layout, and nobody reads more. The gravest findings come first.
   */
  private static final int MOST_DRAWN = 200;

  /** Each figure on a long chain reads all of it. */
  private static final long MOST_WALKED = 1_000_000;

  private final SnapshotAnalysis analysis;
  private final RecordSource records;
  private final @Nullable Ref conclusion;
  private int drawn;
  private long walked;

  ReportFigures(ExportData data, @Nullable Ref conclusion) {
    analysis = data.analysis().get();
    records = data.records().get();
    this.conclusion = conclusion;
  }

  /** HTML, which is empty if there is nothing to draw. */
  RawString of(Finding finding) {
    boolean sharing = Support.RULES.contains(finding.rule());
    Ref record = finding.record();
    if (finding.related().isEmpty()
        || (sharing ? record.equals(conclusion) : finding.path().isEmpty())
        || !analysis.graph().has(record)
        || !finding.related().stream().allMatch(analysis.graph()::has)) {
      return new RawString("");
    }
    if (drawn++ >= MOST_DRAWN || walked > MOST_WALKED) {
      return new RawString(
          "<p><small>Not drawn: this report has as many figures as it can take. The finding's page"
              + " has this one.</small></p>");
    }
    if (!sharing) {
      return drawing(Figures.inText(records, analysis, finding));
    }
    var support = new RecordAnalysis(analysis, record);
    walked += support.behind().size();
    return drawing(
        RecordFigure.inText(records, analysis, record, support.sections().about(finding)));
  }

  /** Of the one conclusion that the report is on, if it is on one. */
  RawString ofConclusion() {
    return conclusion == null ? new RawString("") : ofSupport(conclusion);
  }

  RawString ofSupport(Ref record) {
    return drawing(
        RecordFigure.inText(
            records, analysis, record, new RecordAnalysis(analysis, record).sections()));
  }

  private static RawString drawing(Scene figure) {
    return new RawString("<figure>" + figure.svg() + "</figure>");
  }
}
