package dev.stemma.format.recall;

import dev.stemma.model.Kind;
import dev.stemma.model.NodeStyle;
import dev.stemma.model.Ref;
import java.util.List;

/** The kinds of record in a trace, and how their ids are spelled. */
final class Kinds {
  static final Kind EVENT =
      plain("event", "RecallEvent", NodeStyle.Shape.HEXAGON, NodeStyle.Hue.PURPLE);
  static final Kind STAGE = plain("stage", "Stage", NodeStyle.Shape.RECTANGLE, NodeStyle.Hue.GREY);
  static final Kind CANDIDATE =
      plain("candidate", "Candidate", NodeStyle.Shape.ROUND_RECTANGLE, NodeStyle.Hue.BLUE);
  static final Kind ITEM =
      plain("item", "MemoryItem", NodeStyle.Shape.ELLIPSE, NodeStyle.Hue.ORANGE);
  static final Kind PASSAGE =
      plain("passage", "Passage", NodeStyle.Shape.RHOMBOID, NodeStyle.Hue.YELLOW);
  static final Kind USE = plain("use", "UseAssertion", NodeStyle.Shape.TAG, NodeStyle.Hue.GREY);
  static final Kind OUTPUT =
      Kind.of(
              "output",
              "Output",
              Kind.Role.CONCLUSION,
              new NodeStyle(NodeStyle.Shape.DIAMOND, NodeStyle.Hue.GREEN),
              Kind.Trait.CAPTIONED,
              Kind.Trait.STANDS_FOR_MEMBERS)
          .called("answer");

  static final List<Kind> ALL = List.of(EVENT, STAGE, CANDIDATE, ITEM, PASSAGE, USE, OUTPUT);

  private Kinds() {}

  private static Kind plain(String name, String label, NodeStyle.Shape shape, NodeStyle.Hue hue) {
    return Kind.of(name, label, Kind.Role.PLAIN, new NodeStyle(shape, hue), Kind.Trait.CAPTIONED);
  }

  static Ref ref(Kind kind, String... steps) {
    return kind.ref(kind.name() + ":" + String.join("/", steps));
  }
}
