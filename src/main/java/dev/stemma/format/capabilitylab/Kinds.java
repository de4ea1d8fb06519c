package dev.stemma.format.capabilitylab;

import dev.stemma.model.Kind;
import dev.stemma.model.NodeStyle;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The kinds of record that Capability Lab documents state or name. */
final class Kinds {
  static final Kind EVIDENCE =
      stated("evidence", Kind.Role.PLAIN, NodeStyle.Shape.ROUND_RECTANGLE, NodeStyle.Hue.BLUE);
  static final Kind CLAIM =
      stated("claim", Kind.Role.CLAIM, NodeStyle.Shape.HEXAGON, NodeStyle.Hue.PURPLE);
  static final Kind EVALUATION =
      stated("evaluation", Kind.Role.CONCLUSION, NodeStyle.Shape.DIAMOND, NodeStyle.Hue.GREEN);
  static final Kind ACHIEVEMENT =
      stated("achievement", Kind.Role.CONCLUSION, NodeStyle.Shape.VEE, NodeStyle.Hue.YELLOW);
  static final Kind MILESTONE =
      stated("milestone", Kind.Role.CONCLUSION, NodeStyle.Shape.PENTAGON, NodeStyle.Hue.YELLOW);
  static final Kind LEGEND =
      stated("legend", Kind.Role.CONCLUSION, NodeStyle.Shape.TAG, NodeStyle.Hue.PURPLE);
  static final Kind FAMILY =
      stated("family", Kind.Role.PLAIN, NodeStyle.Shape.RHOMBOID, NodeStyle.Hue.GREY);
  static final Kind CONCEPT =
      stated("concept", Kind.Role.PLAIN, NodeStyle.Shape.RHOMBOID, NodeStyle.Hue.PURPLE);
  static final Kind ACTOR = Kind.agent("actor", NodeStyle.Shape.TRIANGLE);
  static final Kind SYSTEM = Kind.agent("system", NodeStyle.Shape.PENTAGON);
  static final Kind ARTIFACT = Kind.outsideSource("artifact");
  static final Kind EXTERNAL_RECORD = Kind.outsideSource("external_record");
  static final Kind EXTERNAL_ARTIFACT = Kind.outsideSource("external_artifact");
  static final Kind OTHER = Kind.outsideSource("other");

  static final List<Kind> ALL =
      List.of(
          EVIDENCE,
          CLAIM,
          EVALUATION,
          ACHIEVEMENT,
          MILESTONE,
          LEGEND,
          FAMILY,
          CONCEPT,
          ACTOR,
          SYSTEM,
          ARTIFACT,
          EXTERNAL_RECORD,
          EXTERNAL_ARTIFACT,
          OTHER);

  private Kinds() {}

  private static Kind stated(
      String name, Kind.Role role, NodeStyle.Shape shape, NodeStyle.Hue hue) {
    Set<Kind.Trait> traits =
        role == Kind.Role.CONCLUSION
            ? Set.of(Kind.Trait.IMMUTABLE, Kind.Trait.LAYERED, Kind.Trait.STANDS_FOR_MEMBERS)
            : Set.of(Kind.Trait.IMMUTABLE, Kind.Trait.LAYERED);
    return new Kind(
        name, StringUtils.capitalize(name), role, new NodeStyle(shape, hue), traits, name);
  }

  /** The key under which a record of this kind has its id. */
  static String idKey(Kind kind) {
    return kind.equals(CONCEPT) ? "capability_id" : kind.name() + "_id";
  }
}
