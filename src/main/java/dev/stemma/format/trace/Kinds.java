package dev.stemma.format.trace;

import dev.stemma.model.Kind;
import dev.stemma.model.NodeStyle;
import java.util.List;

/** What a trace's retrievals are made into. */
final class Kinds {
  static final Kind ANSWER =
      Kind.of(
          "answer",
          "Answer",
          Kind.Role.CONCLUSION,
          new NodeStyle(NodeStyle.Shape.DIAMOND, NodeStyle.Hue.GREEN),
          Kind.Trait.CAPTIONED,
          Kind.Trait.STANDS_FOR_MEMBERS,
          Kind.Trait.COUNTS_ORIGINS,
          Kind.Trait.NEW_ID_EACH_RUN);
  static final Kind HIT =
      Kind.of(
          "hit",
          "Hit",
          Kind.Role.PLAIN,
          new NodeStyle(NodeStyle.Shape.TAG, NodeStyle.Hue.YELLOW),
          Kind.Trait.CAPTIONED,
          Kind.Trait.NEW_ID_EACH_RUN);
  static final Kind PASSAGE =
      Kind.of(
          "passage",
          "RetrievedPassage",
          Kind.Role.PLAIN,
          new NodeStyle(NodeStyle.Shape.ROUND_RECTANGLE, NodeStyle.Hue.BLUE),
          Kind.Trait.CAPTIONED);

  /** The file itself is outside the trace, so a trail that ends here has reached a source. */
  static final Kind DOCUMENT = Kind.outsideSource("document").alsoLabelled("RetrievedDocument");

  static final List<Kind> ALL = List.of(ANSWER, HIT, PASSAGE, DOCUMENT);

  private Kinds() {}
}
