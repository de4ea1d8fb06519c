// rule: conclusion-without-basis
// expects: A conclusion for or against a claim has evidence on that side, and a mixed one on both.
// why: Otherwise the conclusion rests on something that the record does not show.
// remedy: Add the assessments that it rests on, or conclude insufficient or abstained.

// formats: capability_epistemics/v1
// severity: error
// requires: Evaluation
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})
USING INDEX SEEK evaluation:Record(snapshot)
UNWIND CASE evaluation.conclusion
    WHEN 'supported' THEN ['supports']
    WHEN 'contradicted' THEN ['contradicts']
    WHEN 'mixed' THEN ['supports', 'contradicts']
  END AS needed
WITH evaluation, needed
WHERE NOT EXISTS { (evaluation)-[:ASSESSES {bearing: needed}]->() }
RETURN evaluation AS record, [] AS related,
  evaluation.id + ' concludes ' + evaluation.conclusion + ', yet nothing that it assesses '
    + needed + ' the claim.' AS message;
