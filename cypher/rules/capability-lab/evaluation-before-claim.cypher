// rule: evaluation-before-claim
// expects: An evaluation comes no earlier than the claim that it evaluates.
// why: No one can have judged a statement that had not been made.
// remedy: Check both times, and whether the evaluation was of an earlier claim.

// formats: capability_epistemics/v1
// severity: error
// requires: Evaluation, EVALUATES
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:EVALUATES]->(claim)
USING INDEX SEEK evaluation:Record(snapshot)
WHERE evaluation.recordedAt < claim.recordedAt
RETURN evaluation AS record, [claim] AS related,
  evaluation.id + ' was made at ' + toString(evaluation.recordedAt) + ', before its claim '
    + claim.id + ' (' + toString(claim.recordedAt) + ').' AS message;
