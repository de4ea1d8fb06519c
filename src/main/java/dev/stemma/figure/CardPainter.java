package dev.stemma.figure;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.figure.Card.Role;
import dev.stemma.model.NodeStyle;
import dev.stemma.util.Enums;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets one card's text, and draws it. */
final class CardPainter {
  private static final double PADDING = 6.5;
  private static final double CORNER = 10;
  private static final double SIGN = 11;

  private static final double TAG_HEIGHT = 15;

  /** Tags lie on the edge, and reach this far in. */
  private static final double TOP = 9;

  /** How many lines a card has for its heading and title together, where room is short. */
  static final int USUAL_LINES = 4;

  static final int WHOLE = Integer.MAX_VALUE;

  private static final int DETAIL_LINES = 2;

  private final Card card;
  private final double width;
  private final List<Line> lines = new ArrayList<>();

  private record Line(String text, boolean bold, boolean muted) {}

  CardPainter(Card card, double width, int mostLines) {
    this.card = card;
    boolean isHeading = card.is(Role.HEADING);
    double room = width - 2 * PADDING;
    int forTitle = card.title.isEmpty() ? 0 : mostLines / 2;
    Typeface.wrap(
            card.heading,
            !card.is(Role.FOLD),
            room,
            card.is(Role.FOLD) || isHeading ? WHOLE : mostLines - forTitle)
        .forEach(text -> lines.add(new Line(text, !card.is(Role.FOLD), isHeading)));
    Typeface.wrap(card.title, false, room, mostLines - lines.size())
        .forEach(text -> lines.add(new Line(text, false, false)));
    for (String detail : card.details) {
      Typeface.wrap(detail, false, room, mostLines == WHOLE ? WHOLE : DETAIL_LINES)
          .forEach(text -> lines.add(new Line(text, false, true)));
    }
    this.width =
        isHeading
            ? 2 * PADDING
                + lines.stream()
                    .mapToDouble(line -> Typeface.width(line.text(), true))
                    .max()
                    .orElse(0)
            : width;
  }

  LayeredLayout.Size size() {
    return new LayeredLayout.Size(
        width,
        top() + lines.size() * Typeface.LINE_HEIGHT + (card.is(Role.HEADING) ? top() : PADDING));
  }

  private double top() {
    return card.is(Role.HEADING) ? 2 : TOP;
  }

  /** It may be given more height than its text takes. */
  List<Scene.Element> paint(double height) {
    List<Scene.Element> elements =
        new ArrayList<>(card.is(Role.HEADING) ? List.of() : frame(card, width, height));
    boolean isFilled = fillOf(card) != null;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      double top = top() + (height - size().height()) / 2 + i * Typeface.LINE_HEIGHT;
      Ink ink =
          isFilled
              ? Ink.PAPER
              : card.is(Role.FOLD) ? Ink.LINK : line.muted() ? Ink.MUTED : Ink.TEXT;

      elements.add(
          new Scene.Text(
              line.text(),
              PADDING,
              top + Typeface.ASCENT,
              ink,
              line.bold(),
              Scene.Alignment.START));
    }
    if (card.sign != null) {
      elements.add(
          Scene.Part.at(
              PADDING + 1,
              height - SIGN / 2,
              List.of(
                  new Scene.Outline(
                      signOf(card.sign.shape()),
                      Ink.of(card.sign.hue()),
                      new Scene.Pen(Ink.PAPER, 1)))));
    }
    addTags(elements, height);
    return elements;
  }

  /** Groups at the top left, findings at the top right, and a fate at the bottom. */
  private void addTags(List<Scene.Element> elements, double height) {
    double end = width - PADDING;
    if (!card.findings.isEmpty()) {
      String found = card.findingsInWords();
      // Where the letters need the room, the colour and the panel say the rest.
      String text =
          tagWidth(found) + groupTags().stream().mapToDouble(tag -> tagWidth(tag.getKey())).sum()
                  > end - PADDING
              ? "! " + card.findings.size()
              : found;
      elements.add(tag(text, Ink.of(card.findings.get(0)), false, end - tagWidth(text), 0));
    }
    double x = PADDING - 2;
    for (Map.Entry<String, Ink> tag : groupTags()) {
      elements.add(tag(tag.getKey(), tag.getValue(), card.originOf == null, x, 0));
      x += tagWidth(tag.getKey()) + 1;
    }
    Stream.of(Role.RETRACTED, Role.DOUBTED, Role.FALLS, Role.WEAKENED)
        .filter(card::is)
        .findFirst()
        .ifPresent(
            fate ->
                elements.add(
                    tag(
                        Enums.word(fate),
                        fate == Role.WEAKENED ? Ink.WARNING : Ink.ERROR,
                        true,
                        end - tagWidth(Enums.word(fate)),
                        height + 2)));
  }

  private List<Map.Entry<String, Ink>> groupTags() {
    return card.originOf != null
        ? List.of(
            Map.entry(
                (card.is(Role.SOURCE) ? "source " : "origin ") + card.originOf.letter(),
                card.originOf.ink()))
        : card.memberOf.stream().map(group -> Map.entry(group.letter(), group.ink())).toList();
  }

  private static double tagWidth(String text) {
    return Math.max(TAG_HEIGHT + 1, Typeface.width(text, false) + 10);
  }

  static Scene.Element tag(String text, Ink ink, boolean filled, double left, double middle) {
    double width = tagWidth(text);
    return Scene.Part.at(
        left,
        middle - TAG_HEIGHT / 2,
        List.of(
            new Scene.Outline(
                new RoundRectangle2D.Double(0, 0, width, TAG_HEIGHT, TAG_HEIGHT, TAG_HEIGHT),
                filled ? ink : Ink.PAPER,
                new Scene.Pen(ink, 1)),
            new Scene.Text(
                text,
                width / 2,
                Typeface.ASCENT + 0.5,
                filled ? Ink.PAPER : ink,
                false,
                Scene.Alignment.MIDDLE)));
  }

  private static @Nullable Ink fillOf(Card card) {
    return card.originOf != null
        ? card.originOf.ink()
        : card.is(Role.SOURCE) ? Ink.GROUPS.get(0) : null;
  }

  /** The card without its text. The first outline is the card's own. */
  static List<Scene.Element> frame(Card card, double width, double height) {
    Ink fill = fillOf(card);
    Scene.Pen pen;
    if (card.is(Role.FOLD) || card.is(Role.MISSING)) {
      pen = new Scene.Pen(card.is(Role.FOLD) ? Ink.LINK : Ink.ERROR, 1.2, Scene.Pen.DASHED);
    } else if (card.is(Role.ON_PATH)) {
      pen = new Scene.Pen(Ink.LINK, 3);
    } else if (card.is(Role.FOCUS)) {
      pen = new Scene.Pen(Ink.TEXT, 2);
    } else {
      pen =
          card.memberOf.isEmpty()
              ? new Scene.Pen(requireNonNullElse(fill, Ink.LINE), 1)
              : new Scene.Pen(card.memberOf.get(0).ink(), 1.5);
    }
    var outline =
        new Scene.Outline(
            new RoundRectangle2D.Double(0, 0, width, height, CORNER, CORNER),
            fill != null
                ? fill
                : card.is(Role.ADDED) ? Ink.ADDED : card.is(Role.FOCUS) ? Ink.SHADE : Ink.PAPER,
            pen);
    if (!card.is(Role.CUT)) {
      return List.of(outline);
    }
    return List.of(
        outline,
        new Scene.Outline(
            new RoundRectangle2D.Double(-3.5, -3.5, width + 7, height + 7, CORNER + 6, CORNER + 6),
            null,
            new Scene.Pen(Ink.TEXT, 1.5)));
  }

  private static Shape signOf(NodeStyle.Shape shape) {
    return switch (shape) {
      case ROUND_RECTANGLE -> new RoundRectangle2D.Double(0, 0, SIGN, SIGN, 5, 5);
      case RECTANGLE -> new Rectangle2D.Double(0, 0, SIGN, SIGN);
      case ELLIPSE -> new Ellipse2D.Double(0, 0, SIGN, SIGN);
      case HEXAGON -> polygon(.25, 0, .75, 0, 1, .5, .75, 1, .25, 1, 0, .5);
      case DIAMOND -> polygon(.5, 0, 1, .5, .5, 1, 0, .5);
      case PENTAGON -> polygon(.5, 0, 1, .38, .81, 1, .19, 1, 0, .38);
      case TRIANGLE -> polygon(.5, 0, 1, 1, 0, 1);
      case VEE -> polygon(0, 0, .5, .35, 1, 0, .5, 1);
      case TAG -> polygon(0, 0, .62, 0, 1, .5, .62, 1, 0, 1);
      case RHOMBOID -> polygon(0, 0, .67, 0, 1, 1, .33, 1);
    };
  }

  /** From each corner's x and y, as parts of the sign's size. */
  private static Shape polygon(double... corners) {
    var path = new Path2D.Double();
    path.moveTo(corners[0] * SIGN, corners[1] * SIGN);
    for (int i = 2; i < corners.length; i += 2) {
      path.lineTo(corners[i] * SIGN, corners[i + 1] * SIGN);
    }
    path.closePath();
    return path;
  }
}
