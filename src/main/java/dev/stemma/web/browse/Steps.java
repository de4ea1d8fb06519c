package dev.stemma.web.browse;

import dev.stemma.browse.DrawnRecord;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Hidden;
import dev.stemma.figure.Card;
import dev.stemma.figure.Diagram;
import dev.stemma.figure.Exploration;
import dev.stemma.figure.FigureView;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.web.html.Links;
import dev.stemma.web.http.Url;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a drawing can go from its present state. Each step is an address, and so a plain link. */
public record Steps(
    Snapshot snapshot, Diagram diagram, Url here, @Nullable Exploration exploration) {
  /** A fold with more than this is listed first, and drawn on request. */
  private static final int DRAWN_AT_A_CLICK = 12;

  /**
   * Of the members that one band or card stands for, so many are drawn at a click. The rest are in
   * a fold.
   */
  private static final int TRACED_AT_A_CLICK = 3;

  /** A link that changes what is shown. */
  public record Action(String label, Url address) {}

  /** A type of link that the drawing follows or does not, and the address that turns it round. */
  public record Toggle(String label, boolean on, Url address) {}

  /** Null if the drawing is full. */
  @Nullable Action drawingOf(Hidden folded) {
    String label =
        folded.depth() > 1
            ? "Draw the next steps"
            : folded.records().size() > FoldedGraph.OPENED_AT_ONCE
                ? "Draw the next " + FoldedGraph.OPENED_AT_ONCE
                : "Draw them all";
    return isFull() ? null : new Action(label, opening(folded));
  }

  /** The full view, with the paths of some members drawn to their ends. */
  Url tracing(List<Ref> members) {
    List<String> first = members.stream().limit(TRACED_AT_A_CLICK).map(Ref::brief).toList();
    return full()
        .adding("show", first)
        .adding("origins", first)
        .with("selected", members.get(0).typed());
  }

  /** A step that the condensed figure cannot show is taken in the full view. */
  private Url full() {
    return diagram.view() == FigureView.ORIGINS ? here.with("view", FigureView.SUPPORT) : here;
  }

  /** Another view of the same record, with the same doubts. */
  public Url inView(String view) {
    Url opening = Url.of(here.path());
    for (String kept : List.of("kind", "id", "doubt", "width")) {
      opening = opening.adding(kept, here.values(kept));
    }
    return opening.with("view", view);
  }

  Url addressOf(Card card) {
    Ref record = card.record();
    if (record != null) {
      return Links.recordPage(snapshot, record);
    }
    Hidden folded = card.folded();
    if (folded == null) {
      return card.standsFor().isEmpty()
          ? here.with("drawn", 2 * diagram.records().count())
          : tracing(card.standsFor());
    }
    return folded.records().size() <= DRAWN_AT_A_CLICK && !isFull()
        ? opening(folded)
        : selecting(card);
  }

  Url selecting(Card card) {
    return here.with("selected", card.id());
  }

  /** A small one opens from all the records that it hangs on, and a large one from the first. */
  private Url opening(Hidden folded) {
    FoldedGraph.Fold fold = folded.fold();
    Url opened =
        folded.records().size() > DRAWN_AT_A_CLICK
            ? here.adding(fold.direction().toString(), List.of(fold.at().brief()))
            : here.adding("up", folded.upFrom().stream().map(Ref::brief).toList())
                .adding("down", folded.downFrom().stream().map(Ref::brief).toList());
    return opened.with("selected", fold.at().typed());
  }

  private boolean isFull() {
    return diagram.records().count() >= FoldedGraph.MOST_RECORDS;
  }

  /** What can be done with the selected record. */
  public List<Action> actionsOn(DrawnRecord record) {
    if (exploration == null) {
      return List.of();
    }
    String id = record.ref().brief();
    Url selected = here.with("selected", record.ref().typed());
    Url from =
        diagram.view() == FigureView.ORIGINS
            ? selected.with("view", FigureView.SUPPORT).adding("show", List.of(id))
            : selected;
    Exploration.Moves moves = exploration.moves();
    List<Action> actions = new ArrayList<>();
    actions.add(
        moves.doubted().contains(record.ref())
            ? new Action("Stop doubting it", without(selected, "doubt", record.ref()))
            : new Action("Doubt it", selected.adding("doubt", List.of(id))));
    boolean endsPath = moves.path().size() == 1 && !moves.path().contains(record.ref());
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
    Url closed = selected;
    for (String expansion : List.of("up", "down", "step", "origins", "show")) {
      closed = without(closed, expansion, record.ref());
    }
    if (!closed.toString().equals(selected.toString()) && diagram.view() != FigureView.ORIGINS) {
      actions.add(new Action("Fold it up again", closed));
    }
    return actions;
  }

  /** An address that someone wrote has the record's whole id. */
  private static Url without(Url address, String parameter, Ref record) {
    return address.removing(parameter, record.brief()).removing(parameter, record.typed());
  }

  /** What takes marks off the whole drawing. */
  public List<Action> resets() {
    return Stream.of(Map.entry("doubt", "Stop doubting"), Map.entry("path", "Clear the path"))
        .filter(each -> !here.values(each.getKey()).isEmpty())
        .map(each -> new Action(each.getValue(), here.with(each.getKey(), null)))
        .toList();
  }

  public boolean awaitsPathEnd() {
    return exploration != null && exploration.moves().path().size() == 1;
  }

  public List<Toggle> linkTypes() {
    if (exploration == null) {
      return List.of();
    }
    Set<LinkType> hidden = exploration.moves().hidden();
    Map<LinkType, Set<String>> words = new EnumMap<>(LinkType.class);
    hidden.forEach(type -> words.put(type, new TreeSet<>()));
    diagram
        .arrows()
        .forEach(
            arrow ->
                arrow
                    .types()
                    .forEach(
                        (type, said) ->
                            words.computeIfAbsent(type, key -> new TreeSet<>()).add(said)));
    return words.keySet().stream()
        .map(
            type ->
                new Toggle(
                    labelOf(type, words.getOrDefault(type, Set.of())),
                    !hidden.contains(type),
                    hidden.contains(type)
                        ? here.removing("hide", type.name()).removing("hide", Enums.word(type))
                        : here.adding("hide", List.of(type.name()))))
        .toList();
  }

  /** With the words on its arrows, where a file has its own. */
  private static String labelOf(LinkType type, Set<String> words) {
    String name = English.spaced(Enums.word(type));
    List<String> others = words.stream().filter(each -> !each.equals(name)).toList();
    return others.isEmpty() ? name : name + " (" + English.some(others, 2) + ")";
  }
}
