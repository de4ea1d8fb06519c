package dev.stemma.export;

import dev.stemma.figure.PathDrawing;
import dev.stemma.model.Bearing;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.support.GroupPaths;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.TextUtils;
import io.quarkus.qute.RawString;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.collections4.ListUtils;

/**
 * Draws a report's findings. Each gets a few small drawings, so that a report grows with its
 * findings and not with their paths.
 */
final class ReportFigures {
  private static final PageRequest GROUPS_DRAWN = PageRequest.first(3);
  private static final int PATHS_DRAWN = 12;

  /** Ten thousand findings on one long chain have a billion steps between them. */
  private static final long MOST_STEPS_TRACED = 2_000_000;

  private final SnapshotAnalysis analysis;
  private final UnaryOperator<Ref> shown;
  private final Redaction redaction;
  private long stepsTraced;

  /** A drawing, and a sentence that says what it shows. */
  public record Figure(RawString svg, String caption) {
    static Figure remark(String caption) {
      return new Figure(new RawString(""), caption);
    }
  }

  ReportFigures(SnapshotAnalysis analysis, UnaryOperator<Ref> shown, Redaction redaction) {
    this.analysis = analysis;
    this.shown = shown;
    this.redaction = redaction;
  }

  List<Figure> of(Finding finding) {
    if (!finding.path().isEmpty()) {
      return List.of(
          new Figure(
              new RawString(PathDrawing.ofLoop(finding.path(), this::captionOf)),
              "Each record rests on the one to its left, and the last is the first."));
    }
    if (!Support.RULES.contains(finding.rule()) || finding.related().isEmpty()) {
      return List.of();
    }
    if (stepsTraced > MOST_STEPS_TRACED) {
      return List.of(
          Figure.remark(
              "Not drawn: the paths above already come to two million steps. `stemma origins` shows"
                  + " these."));
    }
    Ref record = finding.record();
    if (finding.rule().equals(Support.ACROSS_EVALUATIONS)) {
      return drawn("", analysis.explainEvaluations(record, GROUPS_DRAWN));
    }
    List<Figure> bySide =
        ListUtils.union(
            drawn("In support, ", analysis.explain(record, Bearing.SUPPORTS, GROUPS_DRAWN)),
            drawn(
                "In contradiction, ", analysis.explain(record, Bearing.CONTRADICTS, GROUPS_DRAWN)));
    return bySide.isEmpty() ? drawn("", analysis.explain(record, null, GROUPS_DRAWN)) : bySide;
  }

  private String captionOf(Ref record) {
    return record.label() == null ? shown.apply(record).id() : redaction.name(record.label());
  }

  private List<Figure> drawn(String side, Page<GroupPaths> groups) {
    List<Figure> figures = new ArrayList<>();
    for (GroupPaths whole : groups.items()) {
      stepsTraced += whole.paths().stream().mapToLong(GroupPaths.Trail::length).sum();
      GroupPaths why = whole.withFirst(PATHS_DRAWN);
      figures.add(
          new Figure(
              new RawString(PathDrawing.of(why, this::captionOf, ref -> Optional.empty())),
              side
                  + (redaction.omitText()
                      ? TextUtils.count(why.group().members().size(), "record")
                          + " trace back to one origin."
                      : why.sentence(shown))
                  + (why.paths().size() < why.group().members().size()
                      ? " The first " + why.paths().size() + " are drawn."
                      : "")));
    }
    if (groups.total() > figures.size()) {
      figures.add(
          Figure.remark(
              "Not drawn: "
                  + TextUtils.count(groups.total() - figures.size(), "smaller group")
                  + ". `stemma origins` lists all."));
    }
    return figures;
  }
}
