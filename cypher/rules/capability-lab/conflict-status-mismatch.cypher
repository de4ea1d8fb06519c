// rule: conflict-status-mismatch
// expects: An evaluation's conflict status fits its assessments and its conclusion.
// why: A conflict needs evidence on both sides. Once resolved it ends in supported or contradicted,
//   and until then in neither.
// remedy: Correct conflict_status or the conclusion, or add the assessment that is missing.

// formats: capability_epistemics/v1
// severity: error
// requires: Evaluation, conflictStatus
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})
USING INDEX SEEK evaluation:Record(snapshot)
WHERE evaluation.conflictStatus <> 'none'
WITH evaluation, [(evaluation)-[assessment:ASSESSES]->() | assessment.bearing] AS bearings,
  evaluation.conclusion IN ['supported', 'contradicted'] AS decided
WITH evaluation, CASE
    WHEN NOT 'supports' IN bearings THEN 'nothing that it assesses supports the claim'
    WHEN NOT 'contradicts' IN bearings THEN 'nothing that it assesses contradicts the claim'
    WHEN decided <> (evaluation.conflictStatus = 'resolved_by_policy')
      THEN 'its conclusion is ' + evaluation.conclusion
  END AS mismatch
WHERE mismatch IS NOT NULL
RETURN evaluation AS record, [] AS related,
  evaluation.id + ' has the conflict status ' + evaluation.conflictStatus + ', yet ' + mismatch
    + '.' AS message;
