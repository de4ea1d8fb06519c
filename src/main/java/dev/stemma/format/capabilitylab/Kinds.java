package dev.stemma.format.capabilitylab;

import dev.stemma.model.Kind;
import java.util.List;

/** The kinds of record that Capability Lab documents state or name. */
final class Kinds {
  static final Kind EVIDENCE = new Kind("evidence", "Evidence", Kind.Role.PLAIN);
  static final Kind CLAIM = new Kind("claim", "Claim", Kind.Role.PLAIN);
  static final Kind EVALUATION = new Kind("evaluation", "Evaluation", Kind.Role.CONCLUSION);

  static final Kind ACTOR = Kind.outsideSource("actor");
  static final Kind SYSTEM = Kind.outsideSource("system");
  static final Kind ARTIFACT = Kind.outsideSource("artifact");
  static final Kind EXTERNAL_RECORD = Kind.outsideSource("external_record");

  static final List<Kind> ALL =
      List.of(EVIDENCE, CLAIM, EVALUATION, ACTOR, SYSTEM, ARTIFACT, EXTERNAL_RECORD);

  private Kinds() {}
}
