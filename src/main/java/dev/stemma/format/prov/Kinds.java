package dev.stemma.format.prov;

import dev.stemma.model.Kind;
import dev.stemma.model.NodeStyle;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** PROV's elements, in their customary shapes and colours. */
final class Kinds {
  static final Kind ENTITY =
      of("entity", Kind.Role.CONCLUSION, NodeStyle.Shape.ELLIPSE, NodeStyle.Hue.YELLOW)
          .called("result");
  static final Kind ACTIVITY =
      of("activity", Kind.Role.PLAIN, NodeStyle.Shape.RECTANGLE, NodeStyle.Hue.BLUE);
  static final Kind AGENT =
      of("agent", Kind.Role.AGENT, NodeStyle.Shape.PENTAGON, NodeStyle.Hue.ORANGE);

  /**
   * A relation that names no element. Without a record of its own, its fault would have no place.
   */
  static final Kind STATEMENT =
      of("statement", Kind.Role.PLAIN, NodeStyle.Shape.TAG, NodeStyle.Hue.GREY);

  /** An element with several kinds goes by the first of these. */
  static final List<Kind> ELEMENTS = List.of(ENTITY, ACTIVITY, AGENT);

  static final List<Kind> ALL = List.of(ENTITY, ACTIVITY, AGENT, STATEMENT);

  private Kinds() {}

  private static Kind of(String name, Kind.Role role, NodeStyle.Shape shape, NodeStyle.Hue hue) {
    return Kind.of(
        name, StringUtils.capitalize(name), role, new NodeStyle(shape, hue), Kind.Trait.CAPTIONED);
  }

  static Optional<Kind> element(String key) {
    return ELEMENTS.stream().filter(kind -> kind.name().equals(key)).findFirst();
  }
}
