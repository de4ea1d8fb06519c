package dev.stemma.model;

import dev.stemma.util.UserText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a word in a link list, or in an edit, means.
 *
 * @param reversed whether the link leads from the row's {@code to} to its {@code from}
 */
public record Relation(String verb, LinkType type, @Nullable Bearing bearing, boolean reversed) {
  public static final String DERIVED_FROM = "derived from";

  /** What a link means that has no word. */
  public static final Relation USUAL = derivation(DERIVED_FROM);

  public static final Relation INCLUDES = derivation("includes");
  public static final Relation CITES = derivation("cites");

  /** Citing is weaker than resting on: papers share the references of their methods. */
  public static final Relation REFERS = new Relation("cites", LinkType.HAS_REFERENCE, null, false);

  /** The same in words that no link list has, since its "cites" is a derivation. */
  public static final Relation HAS_AMONG_REFERENCES = REFERS.called("has among its references");

  public static final Relation REPORTS = derivation("reports");
  public static final Relation SUPPORTED_BY =
      new Relation("supported by", LinkType.ASSESSES, Bearing.SUPPORTS, false);

  /** One word for each meaning, and the commonest besides. */
  public static final List<String> CHOICES =
      List.of(
          DERIVED_FROM,
          "source of",
          "cites",
          "cited by",
          "supported by",
          "supports",
          "contradicted by",
          "contradicts",
          "mentions");

  private static final Map<String, Relation> BY_WORD = new LinkedHashMap<>();

  static {
    Stream.of(
            DERIVED_FROM,
            "based on",
            "cites",
            "quotes",
            "copies",
            "summarises",
            "summarizes",
            "reports",
            "includes")
        .forEach(word -> BY_WORD.put(word, derivation(word)));
    var contradictedBy =
        new Relation("contradicted by", LinkType.ASSESSES, Bearing.CONTRADICTS, false);
    BY_WORD.put("source of", derivation(DERIVED_FROM).turned());
    BY_WORD.put("cited by", CITES.turned());
    BY_WORD.put("supported by", SUPPORTED_BY);
    BY_WORD.put("contradicted by", contradictedBy);
    BY_WORD.put("supports", SUPPORTED_BY.turned());
    BY_WORD.put("contradicts", contradictedBy.turned());
    Stream.of("mentions", "related to")
        .forEach(word -> BY_WORD.put(word, new Relation(word, LinkType.REFERS_TO, null, false)));
  }

  private static Relation derivation(String verb) {
    return new Relation(verb, LinkType.DERIVED_FROM, null, false);
  }

  public static Optional<Relation> of(String cell) {
    return Optional.ofNullable(BY_WORD.get(UserText.word(cell)));
  }

  public static Set<String> words() {
    return BY_WORD.keySet();
  }

  /** Whether a cell is a relation under which a row is no plain derivation. */
  public static boolean changesLink(String cell) {
    return cell.length() <= 20
        && of(cell)
            .filter(relation -> relation.type() != LinkType.DERIVED_FROM || relation.reversed())
            .isPresent();
  }

  /** Whether both give the same link, by whatever verb. */
  public boolean agreesWith(Relation other) {
    return called(other.verb).equals(other);
  }

  /** With its ends in the order of a row. */
  public String readAloud(String from, String to) {
    return "%s %s %s"
        .formatted(
            UserText.named(reversed ? to : from), verb, UserText.named(reversed ? from : to));
  }

  public Relation turned() {
    return new Relation(verb, type, bearing, !reversed);
  }

  public Relation called(String word) {
    return new Relation(word, type, bearing, reversed);
  }
}
