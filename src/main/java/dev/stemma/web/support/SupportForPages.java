package dev.stemma.web.support;

import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.figure.Card;
import dev.stemma.figure.Drawing;
import dev.stemma.figure.Figures;
import dev.stemma.figure.Flow;
import dev.stemma.figure.PrintSize;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Caveat;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Records;
import dev.stemma.support.Figure;
import dev.stemma.support.Noun;
import dev.stemma.support.Selection;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusion;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.Support;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.html.Links;
import dev.stemma.web.http.Url;
import dev.stemma.whatif.RetractionEffects;
import dev.stemma.whatif.Retractions;
import io.quarkus.qute.RawString;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What any page can ask of the support in its snapshot. */
@Named("support")
@Singleton
public class SupportForPages {
  private static final PageRequest CITED_FIRST = PageRequest.first(10);

  private static final PageRequest QUEUED_FIRST = PageRequest.first(3);

  @Inject Records records;
  @Inject Support support;
  @Inject Retractions retractions;
  @Inject Figures figures;
  @Inject TriageTrail triage;

  /**
   * The conclusions that depend on a single source: how many they are, and the first that are open.
   */
  public record OnOneSource(int total, Noun noun, Page<StandingConclusion> open) {}

  /** Each of its records is a link. */
  public record SourceDrawing(Drawing drawing, RawString svg) {}

  /** Its overview of reviews, if it has one. */
  public @Nullable Ref overviewOf(Snapshot snapshot) {
    return Formats.of(snapshot.family())
        .frontRecord()
        .filter(front -> Formats.isOverview(snapshot, front) && records.has(snapshot, front))
        .orElse(null);
  }

  public CitationPages.Shown citationsOf(Snapshot snapshot) {
    return CitationPages.Shown.of(support.of(snapshot), CITED_FIRST);
  }

  public List<Caveat> caveatsOn(Snapshot snapshot) {
    return support.caveatsOn(snapshot);
  }

  /** Null if finding out would keep a page waiting. */
  public @Nullable OnOneSource onOneSource(Snapshot snapshot) {
    if (!support.isAtHand(snapshot)) {
      return null;
    }
    SnapshotAnalysis analysis = support.of(snapshot);
    StandingConclusions standing = StandingConclusions.byClaim(analysis);
    return new OnOneSource(
        standing.tally().oneSource(),
        standing.noun(),
        StandingConclusions.list(
            analysis,
            new Selection(Selection.Unit.CLAIMS, Figure.ONE_SOURCE, Map.of(), Triage.Status.OPEN),
            triage.marksOn(snapshot),
            QUEUED_FIRST));
  }

  public List<Figure> headlineFigures() {
    return Figure.HEADLINE;
  }

  public List<Figure> finerFigures() {
    return List.of(Figure.ONE_LINE, Figure.ONE_RECORD);
  }

  public @Nullable Retraction retractionOf(Snapshot snapshot, Ref record) {
    return retractions
        .effectsIn(snapshot)
        .flatMap(effects -> effects.retractionOf(record))
        .orElse(null);
  }

  public RetractionEffects.@Nullable Resting retractedBehind(Snapshot snapshot, Ref record) {
    return retractions
        .effectsIn(snapshot)
        .flatMap(effects -> effects.restingOf(record))
        .orElse(null);
  }

  public RetractionEffects.@Nullable Beside retractedBeside(Snapshot snapshot, Ref record) {
    return retractions
        .effectsIn(snapshot)
        .flatMap(effects -> effects.besideOf(record))
        .orElse(null);
  }

  /** Null if it has no supported conclusion. */
  public @Nullable SourceDrawing mapOf(Snapshot snapshot) {
    Function<Card, Optional<String>> links =
        card ->
            Optional.ofNullable(card.record())
                .map(record -> Links.recordPage(snapshot, record))
                .or(() -> Optional.of(Links.section(snapshot, "what-if").atAll(card.standsFor())))
                .map(Url::toString);
    return figures
        .ofSnapshot(snapshot)
        .map(diagram -> Drawing.forScreen(diagram, PrintSize.PAGE, Flow.DOWN, null))
        .map(
            drawing ->
                new SourceDrawing(
                    drawing,
                    new RawString(drawing.scene(links, members -> Optional.empty()).svg())))
        .orElse(null);
  }
}
