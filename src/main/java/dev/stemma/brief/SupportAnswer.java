package dev.stemma.brief;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.stemma.decisions.Marks;
import dev.stemma.format.view.Table;
import dev.stemma.graph.Row;
import dev.stemma.model.Ref;
import dev.stemma.support.Figure;
import dev.stemma.support.Noun;
import dev.stemma.support.Selection;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.SupportChanges;
import dev.stemma.support.SupportGraph;
import dev.stemma.support.Tally;
import dev.stemma.util.English;
import dev.stemma.util.PageRequest;
import dev.stemma.util.UserText;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Headline;
import java.io.Reader;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How many of several claims depend on a single source, and which. */
record SupportAnswer(SnapshotAnalysis analysis, Reader reader, Marks marks) implements MainAnswer {
  @Override
  public Headline headline() {
    return Headline.of(analysis, noun());
  }

  @Override
  public List<Bar> chart() {
    Tally tally = standing().tally();
    return tally.conclusions() == 0
        ? List.of()
        : Figure.HEADLINE.stream()
            .map(figure -> new Bar(figure.label(), tally.count(figure), figure.meaning()))
            .toList();
  }

  @Override
  public List<Table> tables() {
    return Stream.of(weakest(), sources()).filter(table -> table.total() > 0).toList();
  }

  private Table weakest() {
    int atRisk = standing().countAtRisk();
    List<Row> rows =
        StandingConclusions.list(
                analysis, Selection.of(Selection.Unit.CLAIMS, Figure.ALL), marks, ROWS)
            .items()
            .stream()
            .limit(atRisk)
            .map(
                each ->
                    new Row(
                        each.name(),
                        about(each),
                        (each.onRetracted() ? "It rests on something retracted. " : "")
                            + each.inShort()))
            .toList();
    return new Table(
        "The " + noun().many() + " that most need a look",
        introduction(rows, atRisk),
        rows,
        atRisk);
  }

  /** Without this, the number below the list would seem to contradict the chart. */
  private String introduction(List<Row> rows, int atRisk) {
    Tally tally = standing().tally();
    boolean isPlainSum =
        standing().countOnRetracted() == 0 && atRisk == tally.countTwice() + tally.oneSource();
    return (isPlainSum
            ? ""
            : "%s in all: one that is in several of the groups above is listed once. "
                .formatted(English.number(atRisk)))
        + (rows.stream().map(Row::name).distinct().count() < rows.size()
            ? "Some have the same words, yet each has its own support."
            : "");
  }

  private String about(StandingConclusion conclusion) {
    return Stream.of(
            kindOf(conclusion),
            reader == Reader.SUBJECT ? null : conclusion.record().subject(),
            conclusion.record().id().equals(conclusion.name())
                ? null
                : analysis.graph().nameOf(conclusion.record().ref()),
            conclusion.triage() == null ? null : conclusion.triage().status().inPlainWords())
        .filter(
            part ->
                part != null && !UserText.caption(conclusion.name()).equals(UserText.caption(part)))
        .collect(joining(" · "));
  }

  /** Null where all are of one kind, which the heading then names. */
  private @Nullable String kindOf(StandingConclusion conclusion) {
    String kind = analysis.graph().node(conclusion.record().ref()).kind().noun();
    return standing().noun().one().equals(kind) ? null : kind;
  }

  private Table sources() {
    List<Exposure> top = ExposureRanking.topSources(analysis);
    return new Table(
        "The sources that matter most",
        "What would follow if one of them were wrong. Nothing here says that any is.",
        top.stream()
            .map(
                each ->
                    new Row(each.name(), about(each), each.byClaim().inWords(standing().noun())))
            .toList(),
        top.size());
  }

  /**
   * A source that no file holds has only an id, so a record that names it has to say what it is.
   */
  private String about(Exposure source) {
    SupportGraph graph = analysis.graph();
    Ref record = source.record().ref();
    if (!graph.node(record).kind().isOutside()) {
      return reader == Reader.SUBJECT ? "" : requireNonNullElse(source.record().subject(), "");
    }
    return graph
        .edgesTo(graph.numberOf(record))
        .map(edge -> graph.ref(edge.from()))
        .min(Comparator.naturalOrder())
        .map(first -> "source of " + UserText.named(graph.headingOf(first)))
        .orElse("");
  }

  @Override
  public List<String> nextSteps() {
    Tally tally = standing().tally();
    return Advice.on(
        reader, standing().countOnRetracted() > 0, tally.oneSource() > 0, tally.countTwice() > 0);
  }

  @Override
  public Table changesSince(SnapshotAnalysis earlier, PageRequest rows) {
    return tableOf(SupportChanges.between(earlier, analysis), rows);
  }

  /** Those that grew stronger have up to half of the rows, so that neither sort hides the other. */
  static Table tableOf(SupportChanges changes, PageRequest rows) {
    int stronger =
        Math.min(
            changes.stronger().size(),
            Math.max(rows.limit() / 2, rows.limit() - changes.weaker().size()));
    return new Table(
        "",
        changes.sentence(),
        Stream.concat(
                changes.weaker().stream().limit(rows.limit() - stronger),
                changes.stronger().stream().limit(stronger))
            .map(
                move ->
                    new Row(
                        move.name(),
                        requireNonNullElse(move.record().subject(), ""),
                        "%s. Before: %s. Now: %s."
                            .formatted(
                                move.weaker() ? "Weaker" : "Stronger", move.before(), move.now())))
            .toList(),
        changes.moved().size());
  }

  private StandingConclusions standing() {
    return StandingConclusions.byClaim(analysis);
  }

  private Noun noun() {
    Noun noun = standing().noun();
    return reader == Reader.SUBJECT
        ? new Noun(noun.one() + " about you", noun.many() + " about you")
        : noun;
  }
}
