// rule: cross-subject-link

// formats: capability_epistemics/v1
// severity: error
// requires: DERIVED_FROM
MATCH (child:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(parent)
USING INDEX SEEK child:Record(snapshot)
WHERE child.subject <> parent.subject AND child.kind = parent.kind
RETURN child AS record, [parent] AS related,
  child.id + ' is about ' + child.subject + ', yet derived from ' + parent.id
    + ', which is about ' + parent.subject + '.' AS message;

// formats: capability_epistemics/v1
// severity: error
// requires: Evaluation, ASSESSES
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:ASSESSES]->(evidence)
USING INDEX SEEK evaluation:Record(snapshot)
WHERE evaluation.subject <> evidence.subject
RETURN evaluation AS record, [evidence] AS related,
  evaluation.id + ' evaluates a claim about ' + evaluation.subject + ', yet assesses '
    + evidence.id + ', which is about ' + evidence.subject + '.' AS message;

// formats: personal_history/v1
// severity: error
// requires: BASED_ON, Achievement
MATCH (record:Record {snapshot: $snapshot})-[:BASED_ON]->(target:Achievement)
USING INDEX SEEK record:Record(snapshot)
WHERE record.subject <> target.subject
RETURN record, [target] AS related,
  record.id + ' is about ' + record.subject + ', yet rests on ' + target.id + ', which is about '
    + target.subject + '.' AS message;

// formats: personal_history/v1
// needs: capability_epistemics/v1
// severity: error
// requires: BASED_ON
MATCH (record:Record {snapshot: $snapshot})-[:BASED_ON]->(target)
USING INDEX SEEK record:Record(snapshot)
WHERE record.subject <> target.subject AND NOT target:Achievement
RETURN record, [target] AS related,
  record.id + ' is about ' + record.subject + ', yet rests on ' + target.id + ', which is about '
    + target.subject + '.' AS message;

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
// requires: Legend, CITES
MATCH (record:Record:Legend {snapshot: $snapshot})-[:CITES]->(target)
USING INDEX SEEK record:Record(snapshot)
WHERE record.subject <> target.subject
RETURN record, [target] AS related,
  record.id + ' is about ' + record.subject + ', yet cites ' + target.id + ', which is about '
    + target.subject + '.' AS message;
