package dev.stemma.figure;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;

import dev.stemma.model.Bearing;
import dev.stemma.util.English;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Decides which of a diagram's arrows are drawn, and which have a label. The usual relation is said
 * once, in the legend, and a side is said once, in a heading.
 */
final class Lines {
  private final List<Card> headings = new ArrayList<>();
  private final List<Line> lines = new ArrayList<>();
  private final Map<Arrow.Stroke, String> usual = new EnumMap<>(Arrow.Stroke.class);
  private final int implied;
  private final int tangled;

  /** An arrow as it is drawn, which may begin at a heading. */
  record Line(Arrow arrow, Card from, List<String> label) {}

  Lines(Diagram diagram) {
    if (diagram.view() == FigureView.ORIGINS) {
      diagram
          .arrows()
          .forEach(
              arrow ->
                  lines.add(
                      new Line(
                          arrow,
                          arrow.from(),
                          arrow.pathsOf.isEmpty() ? List.of() : List.copyOf(arrow.words))));
      implied = 0;
      tangled = 0;
      return;
    }
    List<Arrow> needed = ImpliedLinks.without(diagram);
    List<Arrow> drawn = LinkBudget.within(diagram.cards(), needed);
    implied = diagram.arrows().size() - needed.size();
    tangled = needed.size() - drawn.size();
    Map<Card, Long> assessed =
        drawn.stream()
            .filter(arrow -> sideOf(arrow).isPresent())
            .collect(groupingBy(Arrow::from, counting()));
    Map<Boolean, List<Arrow>> byHeading =
        drawn.stream()
            .collect(
                partitioningBy(
                    arrow ->
                        sideOf(arrow).isPresent() && assessed.getOrDefault(arrow.from(), 0L) > 1));
    addUnderHeadings(byHeading.getOrDefault(true, List.of()));
    addLabelled(byHeading.getOrDefault(false, List.of()));
  }

  /** Empty for an arrow that has no side, or both. */
  private static Optional<String> sideOf(Arrow arrow) {
    return Optional.of(arrow.words.stream().filter(DiagramBuilder.BEARINGS::containsValue).toList())
        .filter(sides -> sides.size() == 1 && !arrow.from().equals(arrow.to()))
        .map(sides -> sides.get(0));
  }

  private void addUnderHeadings(List<Arrow> arrows) {
    Map<List<Object>, Card> byHolderAndSide = new HashMap<>();
    for (Arrow arrow :
        arrows.stream()
            .sorted(Comparator.comparing((Arrow each) -> sideOf(each).orElseThrow()).reversed())
            .toList()) {
      String side = sideOf(arrow).orElseThrow();
      Card heading =
          byHolderAndSide.computeIfAbsent(
              List.of(arrow.from(), side), key -> addHeading(arrow.from(), side));
      lines.add(
          new Line(
              arrow, heading, arrow.words.stream().filter(words -> !words.equals(side)).toList()));
    }
  }

  private Card addHeading(Card holder, String side) {
    Card heading = Card.heading(side);
    headings.add(heading);
    var stem =
        new Arrow(
            holder,
            heading,
            side.equals(DiagramBuilder.BEARINGS.get(Bearing.CONTRADICTS.toString()))
                ? Arrow.Stroke.AGAINST
                : Arrow.Stroke.PLAIN);
    stem.hasHead = false;
    lines.add(new Line(stem, holder, List.of()));
    return heading;
  }

  private void addLabelled(List<Arrow> arrows) {
    // A dashed arrow without words stands for a fold's links, so none with words may lose them.
    arrows.stream()
        .filter(
            arrow ->
                arrow.stroke != Arrow.Stroke.FOLDED
                    && arrow.stroke != Arrow.Stroke.SAME
                    && arrow.weight == 0)
        .collect(
            groupingBy(arrow -> arrow.stroke, groupingBy(Arrow::label, TreeMap::new, counting())))
        .forEach(
            (stroke, counts) ->
                counts.entrySet().stream()
                    .filter(each -> each.getValue() > 1)
                    .max(Map.Entry.comparingByValue())
                    .ifPresent(most -> usual.put(stroke, most.getKey())));
    for (Arrow arrow : arrows) {
      // The card says what its link to itself is.
      boolean isSaid =
          arrow.label().equals(usual.get(arrow.stroke)) || arrow.from().equals(arrow.to());
      lines.add(new Line(arrow, arrow.from(), isSaid ? List.of() : List.copyOf(arrow.words)));
    }
  }

  List<Line> all() {
    return lines;
  }

  List<Card> headings() {
    return headings;
  }

  /** What an arrow of each sort means if it has no label. */
  Map<Arrow.Stroke, String> usual() {
    return usual;
  }

  /** On the arrows that are left out. */
  Stream<String> notes() {
    return Stream.of(
            implied == 0
                ? ""
                : "Left out: %s that a longer drawn path implies."
                    .formatted(English.count(implied, "link")),
            tangled == 0
                ? ""
                : "Too tangled to draw: %s between these cards. The page's table has all."
                    .formatted(English.count(tangled, "more link")))
        .filter(note -> !note.isEmpty());
  }
}
