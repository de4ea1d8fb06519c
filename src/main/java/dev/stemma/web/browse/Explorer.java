package dev.stemma.web.browse;

import static java.util.stream.Collectors.groupingBy;

import dev.stemma.audit.Findings;
import dev.stemma.browse.DrawnRecord;
import dev.stemma.browse.Hidden;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.RecordSearch;
import dev.stemma.figure.Arrow;
import dev.stemma.figure.Card;
import dev.stemma.figure.Diagram;
import dev.stemma.figure.Drawing;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.FigureFormat;
import dev.stemma.figure.FigureView;
import dev.stemma.figure.Flow;
import dev.stemma.figure.PrintSize;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Enums;
import dev.stemma.web.http.Url;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateExtension;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** A drawing on a page, with its selected card. All its state is in the page's address. */
public final class Explorer {
  private final Sources sources;
  private final Snapshot snapshot;
  private final Drawing drawing;
  private final Steps steps;
  private final @Nullable Url file;
  private final @Nullable Card selected;
  private final String search;
  private final int offset;

  /** What it reads when a page asks about the selected card. */
  @Singleton
  public record Sources(Lineages lineages, Findings findings, RecordSearch search) {}

  /** A card and its arrows, for the table. */
  public record Row(Card card, Url address, List<Arrow> arrows) {}

  /**
   * Takes the state from the request's address.
   *
   * @param file where the same figure is to be had as a file, if anywhere
   * @param exploration null if the drawing is of given records, and cannot be expanded
   */
  public Explorer(
      Sources sources,
      Snapshot snapshot,
      Diagram diagram,
      Url request,
      @Nullable Url file,
      @Nullable Exploration exploration) {
    this.sources = sources;
    this.snapshot = snapshot;
    this.file = file;
    Map<String, String> state = request.lastValues();
    drawing =
        Drawing.forScreen(
            diagram,
            Enums.parse(PrintSize.class, state.getOrDefault("width", PrintSize.PAGE.toString())),
            Optional.ofNullable(state.get("flow"))
                .map(word -> Enums.parse(Flow.class, word))
                .orElse(null),
            BooleanUtils.toBooleanObject(state.get("roomy")));
    // The view and the arrangement stay, or a drawing could turn as it grows.
    boolean isCondensed = diagram.view() == FigureView.ORIGINS;
    Url here =
        request
            .with("flow", isCondensed ? null : drawing.arrangement().flow())
            .with("roomy", isCondensed ? null : drawing.arrangement().roomy())
            .with("held", null)
            .with("from", null)
            .with("view", exploration == null ? null : diagram.view());
    steps = new Steps(snapshot, diagram, here, exploration);
    selected =
        diagram
            .card(state.getOrDefault("selected", ""))
            .or(() -> diagram.cards().stream().findFirst())
            .orElse(null);
    search = state.getOrDefault("held", "");
    offset = Math.max(0, NumberUtils.toInt(state.get("from")));
  }

  public Drawing drawing() {
    return drawing;
  }

  /** Whether the page is a record's own, to which a form for an edit can lead back. */
  public boolean isEditable() {
    return steps.exploration() != null && steps.here().path().endsWith("/record");
  }

  public String addressOfSelected() {
    return (selected == null ? steps.here() : steps.selecting(selected)).toString();
  }

  public Steps steps() {
    return steps;
  }

  public RawString svg() {
    return new RawString(
        drawing
            .scene(
                card -> Optional.of(steps.addressOf(card).toString()),
                members -> Optional.of(steps.tracing(members).toString()))
            .svg());
  }

  public @Nullable Card selected() {
    return selected;
  }

  public @Nullable DrawnRecord record() {
    Ref record = selected == null ? null : selected.record();
    return record == null
        ? null
        : sources.lineages().recordsAround(snapshot, record).describe(List.of(record)).get(0);
  }

  public List<Finding> findingsOf(DrawnRecord record) {
    return sources.findings().of(snapshot, record.ref());
  }

  public @Nullable FoldList foldList() {
    Hidden folded = selected == null ? null : selected.folded();
    if (folded == null) {
      return null;
    }
    return FoldList.of(
        sources, snapshot, folded, steps.drawingOf(folded), steps.here(), search, offset);
  }

  /** The condensed figure also comes for a single column. */
  public List<Steps.Action> downloads() {
    if (file == null) {
      return List.of();
    }
    Url same = file.with("view", steps.here().lastValues().get("view")).with("width", null);
    return Stream.concat(
            drawing.formats().stream()
                .map(format -> new Steps.Action(format.name(), same.with("format", format))),
            Stream.of(
                    new Steps.Action(
                        "PDF, 85 mm",
                        same.with("format", FigureFormat.PDF).with("width", PrintSize.COLUMN)))
                .filter(action -> drawing.diagram().view() == FigureView.ORIGINS))
        .toList();
  }

  @TemplateExtension(matchName = "downloads")
  static List<Steps.Action> downloadsOf(Url file) {
    return Stream.of(FigureFormat.values())
        .map(format -> new Steps.Action(format.name(), file.with("format", format)))
        .toList();
  }

  public List<Row> rows() {
    Map<Card, List<Arrow>> arrows =
        drawing.diagram().arrows().stream().collect(groupingBy(Arrow::from));
    return drawing.diagram().cards().stream()
        .map(
            card ->
                new Row(
                    card,
                    card.folded() == null ? steps.addressOf(card) : steps.selecting(card),
                    arrows.getOrDefault(card, List.of())))
        .toList();
  }
}
