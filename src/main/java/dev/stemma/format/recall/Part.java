package dev.stemma.format.recall;

import dev.stemma.model.Kind;

/** The lists of an event whose items have ids, and become records. */
enum Part {
  STAGE(Kinds.STAGE, "stages", "stage_id"),
  CANDIDATE(Kinds.CANDIDATE, "candidates", "candidate_key"),
  USE(Kinds.USE, "use", "assertion_id");

  @SuppressWarnings("ImmutableEnumChecker") // Its set of traits is unmodifiable.
  final Kind kind;

  final String layer;
  final String idKey;

  Part(Kind kind, String layer, String idKey) {
    this.kind = kind;
    this.layer = layer;
    this.idKey = idKey;
  }
}
