package dev.stemma.format.capabilitylab;

import dev.stemma.format.json.JsonOutline;
import dev.stemma.model.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The documents of the family. */
enum DocumentType {
  EPISTEMICS("capability_epistemics/v1", "epistemic file"),
  CONCEPT_CATALOG("capability_catalog/v1", "concept catalog"),
  FAMILY_CATALOG("achievement_families/v1", "achievement family catalog"),
  HISTORY("personal_history/v1", "personal history"),
  LEGEND_SET("personal_legend_set/v1", "legend set"),
  LEGEND("personal_legend/v1", "legend");

  private final String format;
  private final String noun;

  DocumentType(String format, String noun) {
    this.format = format;
    this.noun = noun;
  }

  /** Its public name, in a snapshot's {@code documents} and in rule files. */
  String format() {
    return format;
  }

  String noun() {
    return noun;
  }

  boolean mayRepeat() {
    return this == LEGEND_SET || this == LEGEND;
  }

  /** The kinds of record that it states. */
  List<Kind> kinds() {
    return switch (this) {
      case EPISTEMICS -> List.of(Kinds.EVIDENCE, Kinds.CLAIM, Kinds.EVALUATION);
      case CONCEPT_CATALOG -> List.of(Kinds.CONCEPT);
      case FAMILY_CATALOG -> List.of(Kinds.FAMILY);
      case HISTORY -> List.of(Kinds.ACHIEVEMENT, Kinds.MILESTONE);
      case LEGEND_SET, LEGEND -> List.of(Kinds.LEGEND);
    };
  }

  static DocumentType of(String format) {
    return Stream.of(values()).filter(type -> type.format.equals(format)).findFirst().orElseThrow();
  }

  /**
   * A file that is nearly one of ours is taken as ours, so that it is refused for its exact input
   * error and not passed over as a stranger.
   */
  static Optional<DocumentType> recognise(JsonOutline outline) {
    return Stream.of(values())
        .filter(type -> type.isMarkedBy(outline))
        .findFirst()
        .or(() -> Stream.of(values()).filter(type -> type.isSuggestedBy(outline)).findFirst());
  }

  private boolean isMarkedBy(JsonOutline outline) {
    Set<String> keys = outline.keys();
    String schema = outline.schema().orElse("");
    return switch (this) {
      case EPISTEMICS -> schema.startsWith("capability_epistemics");
      case CONCEPT_CATALOG -> schema.startsWith("capability_catalog");
      case FAMILY_CATALOG -> keys.contains("families");
      case HISTORY -> keys.contains("achievement_instances") || keys.contains("milestone_events");
      case LEGEND_SET -> keys.contains("legends");
      case LEGEND -> keys.contains("legend");
    };
  }

  /**
   * In canonical order {@code schema} comes last, so a cut-off file may have only its first key.
   */
  private boolean isSuggestedBy(JsonOutline outline) {
    Set<String> keys = outline.keys();
    boolean broken = outline.error().isPresent();
    return switch (this) {
      case EPISTEMICS ->
          keys.contains("evidence_records")
              || (keys.contains("claims") && (broken || keys.contains("evaluations")));
      case CONCEPT_CATALOG -> keys.contains("concepts") && (broken || keys.contains("namespaces"));
      // Broken before its telling key, it may as well be a legend set: either way it is refused.
      case HISTORY -> broken && keys.contains("schema_version") && keys.contains("subject_ref");
      default -> false;
    };
  }
}
