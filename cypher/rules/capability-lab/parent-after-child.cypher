// rule: parent-after-child

// formats: capability_epistemics/v1
// severity: error
// requires: DERIVED_FROM
MATCH (child:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(parent)
USING INDEX SEEK child:Record(snapshot)
WHERE parent.recordedAt > child.recordedAt AND child.kind = parent.kind
RETURN child AS record, [parent] AS related,
  child.id + ' was recorded at ' + toString(child.recordedAt) + ', before its parent ' + parent.id
    + ' (' + toString(parent.recordedAt) + ').' AS message;
