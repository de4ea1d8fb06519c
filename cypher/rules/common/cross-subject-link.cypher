// rule: cross-subject-link
// expects: A record rests only on records about the same subject: one person, tenant, course or
//   run.
// why: Otherwise what is known of one can end up counted for another, or shown to them.
// remedy: Correct the reference or the subject. Where records never change, issue the record under
//   a new id.

// formats: capability_epistemics/v1
// severity: error
MATCH (child:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(parent)
USING INDEX SEEK child:Record(snapshot)
WHERE child.subject <> parent.subject AND child.kind = parent.kind
RETURN child AS record, [parent] AS related,
  child.id + ' is about ' + child.subject + ', yet derived from ' + parent.id
    + ', which is about ' + parent.subject + '.' AS message;

// formats: capability_epistemics/v1
// severity: error
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:ASSESSES]->(evidence)
USING INDEX SEEK evaluation:Record(snapshot)
WHERE evaluation.subject <> evidence.subject
RETURN evaluation AS record, [evidence] AS related,
  evaluation.id + ' evaluates a claim about ' + evaluation.subject + ', yet assesses '
    + evidence.id + ', which is about ' + evidence.subject + '.' AS message;

// formats: personal_history/v1
// severity: error
MATCH (record:Record {snapshot: $snapshot})-[:BASED_ON]->(target:Achievement)
USING INDEX SEEK record:Record(snapshot)
WHERE record.subject <> target.subject
RETURN record, [target] AS related,
  record.id + ' is about ' + record.subject + ', yet rests on ' + target.id + ', which is about '
    + target.subject + '.' AS message;

// formats: personal_history/v1
// needs: capability_epistemics/v1
// severity: error
MATCH (record:Record {snapshot: $snapshot})-[:BASED_ON]->(target)
USING INDEX SEEK record:Record(snapshot)
WHERE record.subject <> target.subject AND NOT target:Achievement
RETURN record, [target] AS related,
  record.id + ' is about ' + record.subject + ', yet rests on ' + target.id + ', which is about '
    + target.subject + '.' AS message;

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
MATCH (record:Record:Legend {snapshot: $snapshot})-[:CITES]->(target)
USING INDEX SEEK record:Record(snapshot)
WHERE record.subject <> target.subject
RETURN record, [target] AS related,
  record.id + ' is about ' + record.subject + ', yet cites ' + target.id + ', which is about '
    + target.subject + '.' AS message;

// formats: stemma_recall_trace/v1
// severity: error
MATCH (record:Record:Candidate {snapshot: $snapshot, granted: false})
USING INDEX SEEK record:Record(snapshot)
WHERE record.storeTenant <> record.subject
RETURN record, [(record)-[:SOURCED_FROM]->(item) | item] AS related,
  'The candidate “' + record.caption + '” came to ' + record.subject + ' from a store of '
    + record.storeTenant + ', under none of the grants that its event lists.' AS message;

// formats: stemma_recall_trace/v1
// severity: error
MATCH (event:Record:RecallEvent {snapshot: $snapshot})<-[]-(record)
USING INDEX SEEK event:Record(snapshot)
WHERE record.subject <> event.subject
RETURN record, [event] AS related,
  'The ' + record.kind + ' “' + record.caption + '” of ' + record.subject + ' names the event “'
    + event.caption + '” of ' + event.subject + '.' AS message;

// formats: lwc_practice
// severity: error
MATCH (record:Record:PracticeItem {snapshot: $snapshot, state: 'verified'})
USING INDEX SEEK record:Record(snapshot)
MATCH (record)-[:DERIVED_FROM|TAKEN_FROM]->(source)
WHERE source.kind IN ['book', 'turn'] AND source.subject <> record.subject
RETURN record, [source] AS related,
  'The item “' + record.caption + '” has another subject than its ' + source.kind + ' “'
    + source.caption + '”.' AS message;

// formats: lwc_practice, epistemic_report
// severity: error
// checked: while reading

// formats: spreadsheet
// severity: error
MATCH (record:Record {snapshot: $snapshot})-[:DERIVED_FROM|ASSESSES]->(target)
USING INDEX SEEK record:Record(snapshot)
WHERE record.subject <> target.subject
RETURN record, [target] AS related,
  '“' + record.caption + '” is about ' + record.subject + ', yet rests on “' + target.caption
    + '”, which is about ' + target.subject + '.' AS message;
