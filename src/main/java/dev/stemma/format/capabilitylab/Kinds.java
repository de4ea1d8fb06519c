package dev.stemma.format.capabilitylab;

import dev.stemma.model.Kind;
import java.util.List;

/** The kinds of record that Capability Lab documents state or name. */
final class Kinds {
  static final Kind EVIDENCE = immutable("evidence", "Evidence", Kind.Role.PLAIN);
  static final Kind CLAIM = immutable("claim", "Claim", Kind.Role.PLAIN);
  static final Kind EVALUATION = immutable("evaluation", "Evaluation", Kind.Role.CONCLUSION);
  static final Kind ACHIEVEMENT = immutable("achievement", "Achievement", Kind.Role.CONCLUSION);
  static final Kind MILESTONE = immutable("milestone", "Milestone", Kind.Role.CONCLUSION);
  static final Kind LEGEND = immutable("legend", "Legend", Kind.Role.CONCLUSION);
  static final Kind FAMILY = immutable("family", "Family", Kind.Role.PLAIN);
  static final Kind CONCEPT = immutable("concept", "Concept", Kind.Role.PLAIN);

  static final Kind ACTOR = Kind.agent("actor");
  static final Kind SYSTEM = Kind.agent("system");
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

  private static Kind immutable(String name, String label, Kind.Role role) {
    return new Kind(name, label, role, true);
  }

  /** The key under which a record of this kind has its id. */
  static String idKey(Kind kind) {
    return kind.equals(CONCEPT) ? "capability_id" : kind.name() + "_id";
  }
}
