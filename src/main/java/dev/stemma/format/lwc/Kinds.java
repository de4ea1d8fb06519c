package dev.stemma.format.lwc;

import dev.stemma.format.NewRecord;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.NodeStyle;
import java.util.List;

/** The kinds of record in the stores. Each id begins with its kind and a colon. */
final class Kinds {
  static final Kind SOURCE =
      stated(
          "source",
          "Source",
          Kind.Role.CONCLUSION,
          NodeStyle.Shape.ROUND_RECTANGLE,
          NodeStyle.Hue.BLUE);
  static final Kind PAGE =
      stated("page", "Page", Kind.Role.CONCLUSION, NodeStyle.Shape.HEXAGON, NodeStyle.Hue.PURPLE);
  static final Kind EVENT =
      stated(
          "event",
          "MemoryEvent",
          Kind.Role.CONCLUSION,
          NodeStyle.Shape.PENTAGON,
          NodeStyle.Hue.YELLOW);
  static final Kind ITEM =
      stated("item", "PracticeItem", Kind.Role.PLAIN, NodeStyle.Shape.TAG, NodeStyle.Hue.PURPLE);
  static final Kind GRADE =
      stated("grade", "Grade", Kind.Role.PLAIN, NodeStyle.Shape.DIAMOND, NodeStyle.Hue.GREEN);
  static final Kind RESPONSE =
      stated("response", "Response", Kind.Role.PLAIN, NodeStyle.Shape.VEE, NodeStyle.Hue.GREY);
  static final Kind BLOCK =
      stated("block", "Block", Kind.Role.PLAIN, NodeStyle.Shape.RECTANGLE, NodeStyle.Hue.BLUE);
  static final Kind TURN =
      stated("turn", "Turn", Kind.Role.PLAIN, NodeStyle.Shape.RHOMBOID, NodeStyle.Hue.YELLOW);

  /** A file's path, or whatever else an event gives as its evidence. */
  static final Kind REFERENCE = Kind.outsideSource("reference");

  static final Kind BOOK = Kind.outsideSource("book", Kind.Trait.CAPTIONED);

  static final List<Kind> ALL =
      List.of(SOURCE, PAGE, EVENT, ITEM, GRADE, RESPONSE, BLOCK, TURN, REFERENCE, BOOK);

  private Kinds() {}

  private static Kind stated(
      String name, String label, Kind.Role role, NodeStyle.Shape shape, NodeStyle.Hue hue) {
    return Kind.of(name, label, role, new NodeStyle(shape, hue), Kind.Trait.CAPTIONED);
  }

  static String id(Kind kind, String key) {
    return kind.name() + ":" + key;
  }

  static NewRecord record(Kind kind, String key) {
    return new NewRecord(kind, id(kind, key));
  }

  static Link link(LinkType type, Kind kind, String key) {
    return new Link(type, kind, id(kind, key));
  }
}
