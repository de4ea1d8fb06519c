// rule: evaluation-before-observation
// expects: An evaluation assesses only what had been observed by then.
// why: The evaluator cannot have seen it. Evidence may be written down later, but not observed
//   later.
// remedy: Correct the time, or assess the later evidence in a new evaluation.

// formats: capability_epistemics/v1
// severity: error
// requires: Evaluation, ASSESSES
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:ASSESSES]->(evidence)
USING INDEX SEEK evaluation:Record(snapshot)
WHERE evaluation.recordedAt < evidence.occurredAt
RETURN evaluation AS record, [evidence] AS related,
  evaluation.id + ' was made at ' + toString(evaluation.recordedAt) + ', before ' + evidence.id
    + ' was observed (' + toString(evidence.occurredAt) + ').' AS message;
