// rule: cross-subject-link
// expects: A record rests only on records about the same subject.
// why: Otherwise one person's work can end up counted for another.
// remedy: Correct the reference or the subject, and issue the record under a new id.

// formats: capability-lab
// severity: error
MATCH (child:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(parent)
WHERE child.subject <> parent.subject AND child.kind = parent.kind
RETURN child AS record, [parent] AS related,
  child.id + ' is about ' + child.subject + ', yet derived from ' + parent.id
    + ', which is about ' + parent.subject + '.' AS message;

// formats: capability-lab
// severity: error
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:ASSESSES]->(evidence)
WHERE evaluation.subject <> evidence.subject
RETURN evaluation AS record, [evidence] AS related,
  evaluation.id + ' evaluates a claim about ' + evaluation.subject + ', yet assesses '
    + evidence.id + ', which is about ' + evidence.subject + '.' AS message;
