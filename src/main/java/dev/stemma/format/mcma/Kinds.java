package dev.stemma.format.mcma;

import dev.stemma.model.Kind;
import dev.stemma.model.NodeStyle;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The kinds of record that a library holds or names. */
final class Kinds {
  static final Kind KNOWLEDGE =
      Kind.of(
              "knowledge",
              "Knowledge",
              Kind.Role.CONCLUSION,
              new NodeStyle(NodeStyle.Shape.HEXAGON, NodeStyle.Hue.PURPLE),
              Kind.Trait.CAPTIONED,
              Kind.Trait.COUNTS_ORIGINS)
          .called("answer");
  static final Kind MEMORY = plain("memory", NodeStyle.Shape.ROUND_RECTANGLE, NodeStyle.Hue.BLUE);
  static final Kind INTERACTION =
      plain("interaction", NodeStyle.Shape.DIAMOND, NodeStyle.Hue.GREEN);
  static final Kind SUMMARY = plain("summary", NodeStyle.Shape.TAG, NodeStyle.Hue.YELLOW);

  /** Something in the world: a web page, a file, a test. */
  static final Kind OUTSIDE_SOURCE = Kind.outsideSource("outside_source");

  /** A model, the owner, or whatever else is named as evidence and is not that. */
  static final Kind INSIDE_SOURCE =
      Kind.outsideSource(
          "inside_source", new NodeStyle(NodeStyle.Shape.TRIANGLE, NodeStyle.Hue.GREY));

  static final List<Kind> STATED = List.of(KNOWLEDGE, MEMORY, INTERACTION, SUMMARY);
  static final List<Kind> ALL =
      List.of(KNOWLEDGE, MEMORY, INTERACTION, SUMMARY, OUTSIDE_SOURCE, INSIDE_SOURCE);

  private static final Pattern SUMMARY_REFERENCE =
      Pattern.compile("memory://user/temas/[^/]+/resumenes/.*");

  private Kinds() {}

  private static Kind plain(String name, NodeStyle.Shape shape, NodeStyle.Hue hue) {
    return Kind.of(
        name,
        StringUtils.capitalize(name),
        Kind.Role.PLAIN,
        new NodeStyle(shape, hue),
        Kind.Trait.CAPTIONED);
  }

  /** For a record that is absent. */
  static Kind suggestedBy(String reference) {
    if (reference.startsWith("memory://knowledge/")) {
      return KNOWLEDGE;
    }
    if (reference.startsWith("memory://interactions/")) {
      return INTERACTION;
    }
    return SUMMARY_REFERENCE.matcher(reference).matches() ? SUMMARY : MEMORY;
  }
}
