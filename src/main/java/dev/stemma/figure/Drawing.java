package dev.stemma.figure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.stemma.util.English;
import dev.stemma.util.Enums;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A diagram, laid out. */
public final class Drawing {

  /** Up to this many cards, several arrangements are tried. */
  private static final int QUICKLY_LAID_OUT = 40;

  /** What a laptop's screen leaves for the drawing. */
  private static final LayeredLayout.Size SCREEN = new LayeredLayout.Size(1160, 560);

  private final Diagram diagram;
  private final Arrangement arrangement;
  private final List<CardPainter> cards;
  private final List<Arrow> arrows;
  private final List<ArrowPainter> labels;
  private final LayeredLayout layout;

  private Drawing(Diagram diagram, Arrangement arrangement, boolean whole) {
    this.diagram = diagram;
    this.arrangement = arrangement;
    cards =
        diagram.cards().stream()
            .map(card -> new CardPainter(card, arrangement.cardWidth(), whole))
            .toList();
    arrows =
        LinkBudget.within(diagram).stream()
            .sorted(
                Comparator.comparing((Arrow arrow) -> arrow.stroke)
                    .reversed()
                    .thenComparing(arrow -> !arrow.isMarked()))
            .toList();
    labels =
        arrows.stream().map(arrow -> new ArrowPainter(arrow, arrangement.labelWidth())).toList();
    Map<Card, Integer> numbers = new HashMap<>();
    diagram.cards().forEach(card -> numbers.put(card, numbers.size()));
    layout =
        LayeredLayout.of(
            cards.stream().map(CardPainter::size).toList(),
            IntStream.range(0, arrows.size())
                .mapToObj(
                    i ->
                        new LayeredLayout.Link(
                            requireNonNull(numbers.get(arrows.get(i).from())),
                            requireNonNull(numbers.get(arrows.get(i).to())),
                            arrows.get(i).label(),
                            labels.get(i).labelSize()))
                .toList(),
            arrangement);
  }

  /** With titles cut to a few lines. Whatever is left open is chosen to fit a laptop's screen. */
  public static Drawing forScreen(Diagram diagram, @Nullable Flow flow, @Nullable Boolean roomy) {
    Stream<Arrangement> choices =
        Stream.of(
                new Arrangement(Flow.RIGHT, true),
                new Arrangement(Flow.RIGHT, false),
                new Arrangement(Flow.DOWN, false))
            .filter(each -> flow == null || each.flow() == flow)
            .filter(each -> roomy == null || each.flow() == Flow.DOWN || each.roomy() == roomy);
    return best(
        diagram,
        choices,
        false,
        size ->
            Math.max(1, Math.max(size.width() / SCREEN.width(), size.height() / SCREEN.height())));
  }

  /** With whole titles. If no flow is given, it takes the narrower, which a column shrinks less. */
  public static Drawing forPrint(Diagram diagram, @Nullable Flow flow) {
    return best(
        diagram,
        Stream.of(Flow.values())
            .filter(each -> flow == null || each == flow)
            .map(each -> new Arrangement(each, false)),
        true,
        LayeredLayout.Size::width);
  }

  /** The first of those that cost the least. */
  private static Drawing best(
      Diagram diagram,
      Stream<Arrangement> choices,
      boolean whole,
      ToDoubleFunction<LayeredLayout.Size> cost) {
    return choices
        .limit(diagram.cards().size() > QUICKLY_LAID_OUT ? 1 : Long.MAX_VALUE)
        .map(each -> new Drawing(diagram, each, whole))
        .min(Comparator.comparingDouble(drawing -> cost.applyAsDouble(drawing.layout.size())))
        .orElseThrow();
  }

  public Diagram diagram() {
    return diagram;
  }

  public Arrangement arrangement() {
    return arrangement;
  }

  LayeredLayout layout() {
    return layout;
  }

  /** In the order of the layout's routes. */
  List<Arrow> arrows() {
    return arrows;
  }

  /** The diagram's own, and what the layout has left out. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>(diagram.notes());
    int leftOut = diagram.arrows().size() - arrows.size();
    if (leftOut > 0) {
      notes.add(
          "Too tangled to draw: %s between these cards. The page's table has all."
              .formatted(English.count(leftOut, "more link")));
    }
    List<String> unsaid =
        IntStream.range(0, arrows.size())
            .filter(i -> layout.routes().get(i).label() == null)
            .boxed()
            .flatMap(i -> arrows.get(i).words.stream())
            .distinct()
            .sorted()
            .toList();
    if (!unsaid.isEmpty()) {
      notes.add("Links without a label say: " + English.some(unsaid, 8) + ".");
    }
    return notes;
  }

  public List<Legend.Key> legend() {
    return Legend.of(diagram);
  }

  /** Cards and arrows alone. A card is a link if it has an address. */
  public Scene scene(Function<Card, Optional<String>> addresses) {
    List<Scene.Element> elements = new ArrayList<>();
    IntStream.range(0, arrows.size())
        .boxed()
        .sorted(Comparator.comparing(i -> arrows.get(i).isMarked()))
        .forEach(i -> elements.add(paintArrow(i)));
    for (int i = 0; i < arrows.size(); i++) {
      Rectangle2D place = layout.routes().get(i).label();
      if (place != null) {
        elements.addAll(labels.get(i).paintLabel(place));
      }
    }
    for (int i = 0; i < cards.size(); i++) {
      Card card = diagram.cards().get(i);
      Rectangle2D box = layout.boxes().get(i);
      Map<String, String> attributes =
          new HashMap<>(
              Map.of("class", classesOf(card), "data-card", card.id(), "data-name", card.name()));
      addresses.apply(card).ifPresent(address -> attributes.put("href", address));
      elements.add(
          new Scene.Part(
              AffineTransform.getTranslateInstance(box.getX(), box.getY()),
              attributes,
              card.description(),
              cards.get(i).paint()));
    }
    return new Scene(
        layout.size().width(),
        layout.size().height(),
        "Records and their links, with sources "
            + (arrangement.flow() == Flow.RIGHT ? "on the left" : "at the top"),
        elements);
  }

  /** For a text that has the sentence beside it. */
  public Scene withLegend() {
    return Caption.below(scene(card -> Optional.empty()), legend(), notes());
  }

  /** For a file: with its legend, and a caption that ends by saying where it is from. */
  public Scene captioned(String source) {
    return Caption.below(
        scene(card -> Optional.empty()),
        legend(),
        Stream.of(diagram.caption(), notes(), List.of(source)).flatMap(List::stream).toList());
  }

  private Scene.Part paintArrow(int index) {
    Arrow arrow = arrows.get(index);
    LayeredLayout.Route route = layout.routes().get(index);
    return new Scene.Part(
        new AffineTransform(),
        Map.of(
            "class",
            "arrow "
                + Enums.word(arrow.stroke)
                + (arrow.onPath ? " on-path" : "")
                + (arrow.addedBy.isEmpty() ? "" : " added"),
            "data-from",
            arrow.from().id(),
            "data-to",
            arrow.to().id(),
            "data-name",
            arrow.label()),
        arrow.description(),
        ArrowPainter.paintLine(arrow, route));
  }

  private static String classesOf(Card card) {
    return Stream.of(
            Stream.of(
                card.record() == null ? "" : "record",
                card.originOf == null ? "" : "origin",
                card.memberOf.isEmpty() ? "" : "member"),
            card.roles.stream().map(Enums::option))
        .flatMap(each -> each)
        .filter(name -> !name.isEmpty())
        .collect(joining(" "));
  }
}
