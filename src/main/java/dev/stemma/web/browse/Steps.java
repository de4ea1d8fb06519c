package dev.stemma.web.browse;

import dev.stemma.browse.DrawnRecord;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Neighbour;
import dev.stemma.figure.Card;
import dev.stemma.figure.Diagram;
import dev.stemma.figure.Exploration;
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

  private static final int CHAIN_STEPS_AT_ONCE = 5;

  /** A link that changes what is shown. */
  public record Action(String label, Url address) {}

  /** A type of link that the drawing follows or does not, and the address that turns it round. */
  public record Toggle(String label, boolean on, Url address) {}

  /** Null if the drawing is full. */
  @Nullable Action drawingOf(Card.Folded folded) {
    String label =
        folded.fold().end() != null
            ? "Draw the next steps"
            : folded.contents().size() > FoldedGraph.OPENED_AT_ONCE
                ? "Draw the next " + FoldedGraph.OPENED_AT_ONCE
                : "Draw them all";
    return isFull() ? null : new Action(label, opening(folded));
  }

  Url addressOf(Card card) {
    Ref record = card.record();
    if (record != null) {
      return Links.recordPage(snapshot, record);
    }
    Card.Folded folded = card.folded();
    if (folded == null) {
      return here.with("drawn", 2 * diagram.records().count());
    }
    return folded.contents().size() <= DRAWN_AT_A_CLICK && folded.fold().end() == null && !isFull()
        ? opening(folded)
        : selecting(card);
  }

  Url selecting(Card card) {
    return here.with("selected", card.id());
  }

  /** A chain opens by several steps, each as a fold of its own. */
  private Url opening(Card.Folded folded) {
    FoldedGraph.Fold fold = folded.fold();
    Stream<Ref> further =
        folded.contents().stream()
            .takeWhile(each -> fold.end() != null && each.steps() < CHAIN_STEPS_AT_ONCE)
            .limit(DRAWN_AT_A_CLICK)
            .map(Neighbour::record);
    return here.adding(
            fold.direction().toString(),
            Stream.concat(Stream.of(fold.at()), further).map(Ref::typed).toList())
        .with("selected", fold.at().typed());
  }

  private boolean isFull() {
    return diagram.records().count() >= FoldedGraph.MOST_RECORDS;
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
