package dev.stemma.format.capabilitylab;

import dev.stemma.format.json.JsonOutline;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The documents of the family. */
enum DocumentType {
  EPISTEMICS("capability_epistemics/v1", "epistemic file");

  private final String format;
  private final String noun;

  DocumentType(String format, String noun) {
    this.format = format;
    this.noun = noun;
  }

  /** Its public name, in a snapshot's {@code documents} and a check's {@code needs}. */
  String format() {
    return format;
  }

  String noun() {
    return noun;
  }

  static DocumentType of(String format) {
    return Stream.of(values()).filter(type -> type.format.equals(format)).findFirst().orElseThrow();
  }

  /**
   * A file that is nearly one of ours is taken as ours, so that it is refused for its exact fault
   * and not passed over as a stranger.
   */
  static Optional<DocumentType> recognise(JsonOutline outline) {
    Set<String> keys = outline.keys();
    // In canonical order `claims` comes first, so it may be all that a cut-off file has.
    boolean epistemic =
        outline.schema().orElse("").startsWith("capability_epistemics")
            || keys.contains("evidence_records")
            || (keys.contains("claims")
                && (keys.contains("evaluations") || outline.fault().isPresent()));
    return epistemic ? Optional.of(EPISTEMICS) : Optional.empty();
  }
}
