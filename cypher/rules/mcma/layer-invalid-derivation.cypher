// rule: layer-invalid-derivation

// formats: mcma_library
// severity: error
// requires: Summary, DERIVED_FROM
MATCH (record:Record:Summary {snapshot: $snapshot})-[:DERIVED_FROM]->(target)
USING INDEX SEEK record:Record(snapshot)
WHERE NOT target:Placeholder AND NOT target:Interaction
RETURN record, [target] AS related,
  'The summary “' + record.caption + '” is of the ' + target.kind + ' “' + target.caption
    + '”, which is no interaction.' AS message;
