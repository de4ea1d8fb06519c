package dev.stemma.figure;

import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Explains the marks that a diagram uses, and no others. */
public final class Legend {
  static final double SAMPLE_WIDTH = 30;
  private static final double SAMPLE_HEIGHT = 18;

  /** A small picture of a mark, and what it means. */
  public record Key(Scene sample, String meaning) {}

  private Legend() {}

  static List<Key> of(Diagram diagram, Lines lines) {
    List<Key> keys = new ArrayList<>();
    for (Diagram.Group group :
        diagram.groups().stream().filter(each -> !each.meaning().isEmpty()).toList()) {
      keys.add(
          key(
              List.of(CardPainter.tag(group.letter(), group.ink(), true, 7, SAMPLE_HEIGHT / 2)),
              group.meaning()));
    }
    diagram.cards().stream()
        .flatMap(card -> card.roles.stream())
        .distinct()
        .sorted()
        .filter(role -> role != Card.Role.SOURCE || diagram.view() != FigureView.ORIGINS)
        .forEach(role -> meaningOf(role).ifPresent(meaning -> keys.add(cardKey(role, meaning))));
    if (diagram.arrows().stream().anyMatch(arrow -> !arrow.pathsOf.isEmpty())) {
      Arrow band = sampleOf(Arrow.Stroke.PLAIN);
      band.weight = OriginsDiagram.BAND;
      keys.add(
          arrowKey(
              band,
              "All paths to a source: their steps (+ if some may have more), and the records on"
                  + " them"));
    }
    lines.all().stream()
        .map(line -> line.arrow().stroke)
        .filter(
            stroke ->
                stroke != Arrow.Stroke.SAME
                    && (diagram.view() != FigureView.ORIGINS || stroke == Arrow.Stroke.FOLDED))
        .distinct()
        .sorted()
        .forEach(stroke -> keys.add(arrowKey(stroke, lines)));
    List<String> editors =
        diagram.arrows().stream()
            .flatMap(arrow -> arrow.addedBy.stream())
            .distinct()
            .sorted()
            .toList();
    if (!editors.isEmpty()) {
      var sample = sampleOf(Arrow.Stroke.PLAIN);
      sample.addedBy.addAll(editors);
      keys.add(
          arrowKey(
              sample,
              "Added by "
                  + English.some(
                      editors.stream().map(name -> UserText.abbreviate(name, 30)).toList(), 3)));
    }
    return keys;
  }

  /** Empty for one that the card says in words. */
  private static Optional<String> meaningOf(Card.Role role) {
    return Optional.ofNullable(
        switch (role) {
          case CUT -> "If all so marked were wrong, no support would be left";
          case SOURCE -> "A source";
          case MISSING -> "In no file";
          case ON_PATH -> "On the path";
          case FOCUS, ADDED, FOLD, HEADING, RETRACTED, DOUBTED, FALLS, WEAKENED -> null;
        });
  }

  private static Key cardKey(Card.Role role, String meaning) {
    var card = new Card("", null, "");
    card.roles.add(role);
    return key(
        List.of(
            Scene.Part.at(5, 5, CardPainter.frame(card, SAMPLE_WIDTH - 10, SAMPLE_HEIGHT - 10))),
        meaning);
  }

  private static Key arrowKey(Arrow.Stroke stroke, Lines lines) {
    String general =
        switch (stroke) {
          case PLAIN, SAME -> "Rests on";
          case ASIDE -> "Carries no support";
          case FOLDED -> "Links not drawn";
          case AGAINST -> "Contradicted by";
          case FAULTY -> "At fault";
        };
    String usual = lines.usual().getOrDefault(stroke, "");
    boolean hasExceptions =
        lines.all().stream()
            .anyMatch(line -> line.arrow().stroke == stroke && !line.arrow().label().equals(usual));
    return arrowKey(
        sampleOf(stroke),
        usual.isEmpty() || general.equalsIgnoreCase(usual)
            ? general
            : (stroke == Arrow.Stroke.PLAIN
                    ? StringUtils.capitalize(usual)
                    : general + ": " + usual)
                + (hasExceptions ? ", unless it says otherwise" : ""));
  }

  private static Arrow sampleOf(Arrow.Stroke stroke) {
    var card = new Card("", null, "");
    return new Arrow(card, card, stroke);
  }

  private static Key arrowKey(Arrow sample, String meaning) {
    Point2D start = new Point2D.Double(0, SAMPLE_HEIGHT / 2);
    Point2D end = new Point2D.Double(SAMPLE_WIDTH, SAMPLE_HEIGHT / 2);
    return key(
        ArrowPainter.paintLine(
            sample, new LayeredLayout.Route(List.of(start, start, end, end), null)),
        meaning);
  }

  private static Key key(List<Scene.Element> sample, String meaning) {
    return new Key(new Scene(SAMPLE_WIDTH, SAMPLE_HEIGHT, "", sample), meaning);
  }
}
