package dev.stemma.format.recall;

import dev.stemma.model.Kind;
import dev.stemma.model.Look;
import dev.stemma.model.Ref;
import java.util.List;

/** The kinds of record in a trace, and how their ids are spelled. */
final class Kinds {
  static final Kind EVENT = plain("event", "RecallEvent", Look.Shape.HEXAGON, Look.Hue.PURPLE);
  static final Kind STAGE = plain("stage", "Stage", Look.Shape.RECTANGLE, Look.Hue.GREY);
  static final Kind CANDIDATE =
      plain("candidate", "Candidate", Look.Shape.ROUND_RECTANGLE, Look.Hue.BLUE);
  static final Kind ITEM = plain("item", "MemoryItem", Look.Shape.ELLIPSE, Look.Hue.ORANGE);
  static final Kind PASSAGE = plain("passage", "Passage", Look.Shape.RHOMBOID, Look.Hue.YELLOW);
  static final Kind USE = plain("use", "UseAssertion", Look.Shape.TAG, Look.Hue.GREY);
  static final Kind OUTPUT =
      Kind.of(
          "output",
          "Output",
          Kind.Role.CONCLUSION,
          new Look(Look.Shape.DIAMOND, Look.Hue.GREEN),
          Kind.Trait.CAPTIONED,
          Kind.Trait.STANDS_FOR_MEMBERS);

  static final List<Kind> ALL = List.of(EVENT, STAGE, CANDIDATE, ITEM, PASSAGE, USE, OUTPUT);

  private Kinds() {}

  private static Kind plain(String name, String label, Look.Shape shape, Look.Hue hue) {
    return Kind.of(name, label, Kind.Role.PLAIN, new Look(shape, hue), Kind.Trait.CAPTIONED);
  }

  static Ref ref(Kind kind, String... steps) {
    return kind.ref(kind.name() + ":" + String.join("/", steps));
  }
}
