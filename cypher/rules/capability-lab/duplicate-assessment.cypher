// rule: duplicate-assessment
// expects: An evaluation assesses each piece of evidence once.
// why: Listed twice, one record looks like two.
// remedy: Merge the assessments into one.

// formats: capability_epistemics/v1
// severity: error
// requires: Evaluation, ASSESSES
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:ASSESSES]->(evidence)
USING INDEX SEEK evaluation:Record(snapshot)
WITH evaluation, evidence, count(*) AS times
WHERE times > 1
RETURN evaluation AS record, [evidence] AS related,
  evaluation.id + ' assesses ' + evidence.id + ' ' + times + ' times.' AS message;
