package dev.stemma.figure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Ref;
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
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** A diagram, laid out. */
public final class Drawing {
  /** Up to this many cards, several arrangements are tried. */
  private static final int QUICKLY_LAID_OUT = 40;

  /** What a screen of 1280 by 800 leaves for the drawing, if its text may be a tenth smaller. */
  private static final LayeredLayout.Size SCREEN = new LayeredLayout.Size(1110, 520);

  private final Diagram diagram;
  private final Arrangement arrangement;
  private final Lines lines;

  /** The diagram's cards, and the headings. */
  private final List<Card> boxes;

  private final List<CardPainter> painters;
  private final List<ArrowPainter> labels;
  private final LayeredLayout layout;

  private Drawing(Diagram diagram, Lines lines, Arrangement arrangement, int cardLines) {
    this.diagram = diagram;
    this.lines = lines;
    this.arrangement = arrangement;
    boxes = ListUtils.union(diagram.cards(), lines.headings());
    painters =
        boxes.stream()
            .map(card -> new CardPainter(card, arrangement.cardWidth(), cardLines))
            .toList();
    labels = labelsOf(arrangement.labelWidth());
    layout =
        LayeredLayout.of(
            sizes(),
            links(),
            IntStream.range(0, boxes.size())
                .filter(box -> boxes.get(box).is(Card.Role.FOLD))
                .boxed()
                .collect(toSet()),
            arrangement.flow());
  }

  /** The condensed figure, in its three columns. */
  private Drawing(Diagram diagram, PrintSize size, int cardLines) {
    this.diagram = diagram;
    lines = new Lines(diagram);
    arrangement = new Arrangement(size == PrintSize.PAGE ? Flow.RIGHT : Flow.DOWN, false);
    boxes = withHeadings(diagram.cards());
    ColumnLayout.Widths widths = ColumnLayout.Widths.of(size);
    painters =
        boxes.stream()
            .map(
                card ->
                    new CardPainter(
                        card, widths.of(card), card.column == 0 ? 2 * cardLines : cardLines))
            .toList();
    labels = labelsOf(widths.label());
    layout = new ColumnLayout(boxes, sizes(), links(), size).place();
  }

  private static List<Card> withHeadings(List<Card> cards) {
    List<Card> all = new ArrayList<>();
    for (Card card : cards) {
      if (!all.isEmpty() && !all.get(all.size() - 1).under.equals(card.under)) {
        Card heading = Card.heading(card.under);
        heading.column = card.column;
        heading.under = card.under;
        all.add(heading);
      }
      all.add(card);
    }
    return all;
  }

  private List<ArrowPainter> labelsOf(double room) {
    return lines.all().stream()
        .map(line -> new ArrowPainter(line.arrow(), line.label(), room))
        .toList();
  }

  private List<LayeredLayout.Size> sizes() {
    return painters.stream().map(CardPainter::size).toList();
  }

  private List<LayeredLayout.Link> links() {
    Map<Card, Integer> numbers = Diagram.numbered(boxes);
    return IntStream.range(0, labels.size())
        .mapToObj(
            i ->
                new LayeredLayout.Link(
                    requireNonNull(numbers.get(lines.all().get(i).from())),
                    requireNonNull(numbers.get(lines.all().get(i).arrow().to())),
                    labels.get(i).labelSize()))
        .toList();
  }

  /**
   * With titles cut to a few lines. Whatever is left open is chosen to fit a laptop's screen, or
   * with a column's size a phone's.
   */
  public static Drawing forScreen(
      Diagram diagram, PrintSize size, @Nullable Flow flow, @Nullable Boolean roomy) {
    if (diagram.view() == FigureView.ORIGINS) {
      return IntStream.of(CardPainter.USUAL_LINES, 3)
          .mapToObj(cardLines -> new Drawing(diagram, size, cardLines))
          .filter(drawing -> size == PrintSize.COLUMN || drawing.fitsScreen(size))
          .findFirst()
          .orElseGet(() -> new Drawing(diagram, size, 2));
    }
    Flow wanted = flow == null && size == PrintSize.COLUMN ? Flow.DOWN : flow;
    return best(
        diagram,
        Stream.of(
                new Arrangement(Flow.RIGHT, true),
                new Arrangement(Flow.RIGHT, false),
                new Arrangement(Flow.DOWN, false))
            .filter(each -> wanted == null || each.flow() == wanted)
            .filter(each -> roomy == null || each.flow() == Flow.DOWN || each.roomy() == roomy),
        CardPainter.USUAL_LINES,
        all -> Math.max(1, Math.max(all.width() / SCREEN.width(), all.height() / SCREEN.height())));
  }

  /** With whole titles. If no flow is given, it takes the one that the paper shrinks less. */
  public static Drawing forPrint(Diagram diagram, PrintSize size, @Nullable Flow flow) {
    return best(
        diagram,
        Stream.of(Flow.values())
            .filter(each -> flow == null || each == flow)
            .map(each -> new Arrangement(each, false)),
        CardPainter.WHOLE,
        all -> -size.fitOf(all.width(), all.height()));
  }

  static Drawing inColumns(Diagram diagram, PrintSize size, int cardLines) {
    return new Drawing(diagram, size, cardLines);
  }

  /** The first of those that cost the least. */
  private static Drawing best(
      Diagram diagram,
      Stream<Arrangement> choices,
      int cardLines,
      ToDoubleFunction<LayeredLayout.Size> cost) {
    var lines = new Lines(diagram);
    return choices
        .limit(diagram.cards().size() > QUICKLY_LAID_OUT ? 1 : Long.MAX_VALUE)
        .map(each -> new Drawing(diagram, lines, each, cardLines))
        .min(Comparator.comparingDouble(drawing -> cost.applyAsDouble(drawing.layout.size())))
        .orElseThrow();
  }

  boolean fitsScreen(PrintSize size) {
    return size == PrintSize.COLUMN
        ? size.fitOf(layout.size().width(), 1.5 * layout.size().height()) >= 1
        : layout.size().width() <= SCREEN.width() && layout.size().height() <= SCREEN.height();
  }

  /** The kinds of file that it is not too large for. */
  public List<FigureFormat> formats() {
    return Stream.of(FigureFormat.values()).filter(format -> format.takes(layout.size())).toList();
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
  List<Lines.Line> lines() {
    return lines.all();
  }

  /** The diagram's own, and what the layout has left out. */
  public List<String> notes() {
    return Stream.concat(diagram.notes().stream(), lines.notes()).toList();
  }

  public List<Legend.Key> legend() {
    return Legend.of(diagram, lines);
  }

  /**
   * Cards and arrows alone. A card is a link if it has an address, and so is a band, with the
   * members whose paths it opens.
   */
  public Scene scene(
      Function<Card, Optional<String>> ofCards, Function<List<Ref>, Optional<String>> ofBands) {
    List<Scene.Element> elements = new ArrayList<>();
    IntStream.range(0, labels.size())
        .boxed()
        .sorted(Comparator.comparing(i -> lines.all().get(i).arrow().isMarked()))
        .forEach(i -> elements.add(paintArrow(i, ofBands)));
    for (int i = 0; i < boxes.size(); i++) {
      Card card = boxes.get(i);
      Rectangle2D box = layout.boxes().get(i);
      Map<String, String> attributes = new HashMap<>(Map.of("class", classesOf(card)));
      if (!card.is(Card.Role.HEADING)) {
        attributes.putAll(Map.of("data-card", card.id(), "data-name", card.name()));
        ofCards.apply(card).ifPresent(address -> attributes.put("href", address));
      }
      elements.add(
          new Scene.Part(
              AffineTransform.getTranslateInstance(box.getX(), box.getY()),
              attributes,
              card.is(Card.Role.HEADING) ? "" : card.description(),
              painters.get(i).paint(box.getHeight())));
    }
    return new Scene(
        layout.size().width(),
        layout.size().height(),
        diagram.view() == FigureView.ORIGINS
            ? "A conclusion, its members, and the sources that they come to"
            : "Records and their links, with sources "
                + (arrangement.flow() == Flow.RIGHT ? "on the left" : "at the top"),
        elements);
  }

  /** With its legend, and below that the {@code caption}, its notes and the {@code source}. */
  Scene captioned(PrintSize size, List<String> caption, String source) {
    return size.shrink(
        Caption.below(
            scene(card -> Optional.empty(), members -> Optional.empty()),
            legend(),
            List.of(String.join(" ", caption), String.join(" ", notes()), source),
            size));
  }

  private Scene.Part paintArrow(int index, Function<List<Ref>, Optional<String>> ofBands) {
    Arrow arrow = lines.all().get(index).arrow();
    LayeredLayout.Route route = layout.routes().get(index);
    Map<String, String> attributes =
        new HashMap<>(
            arrow.to().is(Card.Role.HEADING)
                ? Map.of()
                : Map.of(
                    "class",
                    "arrow "
                        + Enums.word(arrow.stroke)
                        + (arrow.onPath ? " on-path" : "")
                        + (arrow.addedBy.isEmpty() ? "" : " added")
                        + (arrow.pathsOf.isEmpty() ? "" : " band"),
                    "data-from",
                    arrow.from().id(),
                    "data-to",
                    arrow.to().id(),
                    "data-name",
                    arrow.label()));
    Optional.of(arrow.pathsOf)
        .filter(members -> !members.isEmpty())
        .flatMap(ofBands)
        .ifPresent(address -> attributes.put("href", address));
    return new Scene.Part(
        new AffineTransform(),
        attributes,
        arrow.description(),
        ListUtils.union(
            ArrowPainter.paintLine(arrow, route),
            route.label() == null ? List.of() : labels.get(index).paintLabel(route.label())));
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
