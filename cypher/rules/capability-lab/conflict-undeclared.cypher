// rule: conflict-undeclared
// expects: An evaluation with both supporting and contradicting evidence declares the conflict.
// why: Otherwise a reader takes a contested conclusion for a plain one.
// remedy: Set conflict_status to unresolved or resolved_by_policy.

// formats: capability_epistemics/v1
// severity: error
// requires: Evaluation, conflictStatus
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot, conflictStatus: 'none'})
USING INDEX SEEK evaluation:Record(snapshot)
MATCH (evaluation)-[:ASSESSES {bearing: 'contradicts'}]->(opposed)
WITH evaluation, min(opposed.id) AS opposedId, collect(opposed) AS contradicting
MATCH (evaluation)-[:ASSESSES {bearing: 'supports'}]->(inFavour)
WITH evaluation, opposedId, contradicting, min(inFavour.id) AS inFavourId,
  collect(inFavour) AS supporting
RETURN evaluation AS record, supporting + contradicting AS related,
  evaluation.id + ' declares no conflict, although ' + inFavourId + ' supports and ' + opposedId
    + ' contradicts.' AS message;
