package dev.stemma.web.browse;

import static java.util.stream.Collectors.groupingBy;

import dev.stemma.Stemma;
import dev.stemma.browse.DrawnRecord;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Neighbours;
import dev.stemma.figure.Arrow;
import dev.stemma.figure.Card;
import dev.stemma.figure.Diagram;
import dev.stemma.figure.Drawing;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.FigureFormat;
import dev.stemma.figure.Flow;
import dev.stemma.model.Finding;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.TextUtils;
import dev.stemma.web.html.Links;
import dev.stemma.web.http.Url;
import io.quarkus.qute.RawString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A drawing on a page. All its state is in the page's address, and each of its controls is a link
 * to the next state.
 */
public final class Explorer {
  /** A fold with more than this is listed first, and drawn on request. */
  private static final int DRAWN_AT_A_CLICK = 12;

  private static final int CHAIN_STEPS_AT_ONCE = 5;

  private final Stemma stemma;
  private final Snapshot snapshot;
  private final Drawing drawing;
  private final Url here;
  private final @Nullable Url file;
  private final @Nullable Exploration exploration;
  private final @Nullable Card selected;
  private final String search;
  private final int offset;

  /** A link that changes what is shown. */
  public record Action(String label, Url address) {}

  /** A type of link that the drawing follows or does not, and the address that turns it round. */
  public record Toggle(String label, boolean on, Url address) {}

  /** A card and its arrows, for the table. */
  public record Row(Card card, Url address, List<Arrow> arrows) {}

  /**
   * Takes the state from the request's address.
   *
   * @param file where the same figure is to be had as a file, if anywhere
   * @param exploration null if the drawing is of given records, and cannot be expanded
   */
  public Explorer(
      Stemma stemma,
      Snapshot snapshot,
      Diagram diagram,
      Url request,
      @Nullable Url file,
      @Nullable Exploration exploration) {
    this.stemma = stemma;
    this.snapshot = snapshot;
    this.file = file;
    this.exploration = exploration;
    Map<String, String> state = request.lastValues();
    drawing =
        Drawing.forScreen(
            diagram,
            Optional.ofNullable(state.get("flow")).map(Flow::parse).orElse(null),
            BooleanUtils.toBooleanObject(state.get("roomy")));
    // The arrangement stays, or a drawing could turn as it grows.
    here =
        request
            .with("flow", drawing.arrangement().flow())
            .with("roomy", drawing.arrangement().roomy())
            .with("held", null)
            .with("from", null);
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

  public Url here() {
    return here;
  }

  public RawString svg() {
    return new RawString(drawing.scene(card -> Optional.of(addressOf(card).toString())).svg());
  }

  private Url addressOf(Card card) {
    Ref record = card.record();
    if (record != null) {
      return Links.recordPage(snapshot, record);
    }
    Card.Folded folded = card.folded();
    if (folded == null) {
      return here.with("drawn", 2 * drawing.diagram().records().count());
    }
    return folded.contents().size() <= DRAWN_AT_A_CLICK && folded.fold().end() == null && !isFull()
        ? opening(folded)
        : selecting(card);
  }

  private Url selecting(Card card) {
    return here.with("selected", card.id());
  }

  /** A chain opens by several steps, each as a fold of its own. */
  private Url opening(Card.Folded folded) {
    FoldedGraph.Fold fold = folded.fold();
    Stream<Ref> further =
        folded.contents().stream()
            .takeWhile(each -> fold.end() != null && each.steps() < CHAIN_STEPS_AT_ONCE)
            .limit(DRAWN_AT_A_CLICK)
            .map(Neighbours.Neighbour::record);
    return here.adding(
            fold.direction().toString(),
            Stream.concat(Stream.of(fold.at()), further).map(Ref::typed).toList())
        .with("selected", fold.at().typed());
  }

  private boolean isFull() {
    return drawing.diagram().records().count() >= FoldedGraph.MOST_RECORDS;
  }

  public @Nullable Card selected() {
    return selected;
  }

  public @Nullable DrawnRecord record() {
    Ref record = selected == null ? null : selected.record();
    return record == null ? null : stemma.lineages().describe(snapshot, List.of(record)).get(0);
  }

  public List<Finding> findingsOf(DrawnRecord record) {
    return stemma.findings().of(snapshot, record.ref());
  }

  public @Nullable FoldList foldList() {
    Card.Folded folded = selected == null ? null : selected.folded();
    if (folded == null) {
      return null;
    }
    String label =
        folded.fold().end() != null
            ? "Draw the next steps"
            : folded.contents().size() > FoldedGraph.OPENED_AT_ONCE
                ? "Draw the next " + FoldedGraph.OPENED_AT_ONCE
                : "Draw them all";
    return FoldList.of(
        stemma,
        snapshot,
        folded,
        isFull() ? null : new Action(label, opening(folded)),
        here,
        search,
        offset);
  }

  /** What can be done with the selected record. */
  public List<Action> actionsOn(DrawnRecord record) {
    if (exploration == null) {
      return List.of();
    }
    String id = record.ref().typed();
    Url from = here.with("selected", id);
    List<Action> actions = new ArrayList<>();
    actions.add(
        exploration.doubted().contains(record.ref())
            ? new Action("Stop doubting it", from.removing("doubt", id))
            : new Action("Doubt it", from.adding("doubt", List.of(id))));
    boolean endsPath = exploration.path().size() == 1 && !exploration.path().contains(record.ref());
    actions.add(
        endsPath
            ? new Action("Path to here", from.adding("path", List.of(id)))
            : new Action("Path from here", from.with("path", id)));
    if (!isFull()) {
      actions.add(
          new Action("Expand one step", from.removing("step", id).adding("step", List.of(id))));
      actions.add(
          new Action(
              "Expand to the origins",
              from.removing("origins", id).adding("origins", List.of(id))));
    }
    Url closed = from;
    for (String expansion : List.of("up", "down", "step", "origins", "show")) {
      closed = closed.removing(expansion, id);
    }
    if (!closed.toString().equals(from.toString())) {
      actions.add(new Action("Fold it up again", closed));
    }
    return actions;
  }

  /** What takes marks off the whole drawing. */
  public List<Action> resets() {
    return Stream.of(Map.entry("doubt", "Stop doubting"), Map.entry("path", "Clear the path"))
        .filter(each -> !here.values(each.getKey()).isEmpty())
        .map(each -> new Action(each.getValue(), here.with(each.getKey(), null)))
        .toList();
  }

  public boolean awaitsPathEnd() {
    return exploration != null && exploration.path().size() == 1;
  }

  public List<Toggle> linkTypes() {
    if (exploration == null) {
      return List.of();
    }
    Set<LinkType> hidden = exploration.view().hidden();
    return Stream.concat(
            drawing.diagram().arrows().stream().flatMap(arrow -> arrow.types().stream()),
            hidden.stream())
        .distinct()
        .sorted()
        .map(
            type ->
                new Toggle(
                    TextUtils.spaced(TextUtils.of(type)),
                    !hidden.contains(type),
                    hidden.contains(type)
                        ? here.removing("hide", type.name()).removing("hide", TextUtils.of(type))
                        : here.adding("hide", List.of(type.name()))))
        .toList();
  }

  public List<Action> downloads() {
    return file == null ? List.of() : downloadsOf(file);
  }

  public static List<Action> downloadsOf(Url file) {
    return Stream.of(FigureFormat.values())
        .map(format -> new Action(format.name(), file.with("format", format)))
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
                    card.folded() == null ? addressOf(card) : selecting(card),
                    arrows.getOrDefault(card, List.of())))
        .toList();
  }
}
