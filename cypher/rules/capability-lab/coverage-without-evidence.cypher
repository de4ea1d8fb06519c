// rule: coverage-without-evidence
// expects: Coverage is called sufficient only where some relevant evidence was assessed.
// why: Otherwise a claim looks fully examined when nothing relevant was looked at.
// remedy: Add the assessments, or set the coverage to unassessed or partial.

// formats: capability_epistemics/v1
// severity: error
// requires: Evaluation, coverage
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot, coverage: 'sufficient_for_claim'})
USING INDEX SEEK evaluation:Record(snapshot)
WHERE NOT EXISTS {
  (evaluation)-[assessment:ASSESSES]->() WHERE assessment.bearing <> 'not_relevant'
}
RETURN evaluation AS record, [] AS related,
  evaluation.id + ' calls its coverage sufficient, yet assesses no relevant evidence.' AS message;
