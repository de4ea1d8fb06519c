// rule: parent-after-child
// expects: A parent is recorded no later than the records derived from it.
// why: Nothing can be made from a record that does not exist yet, so a time or the link is wrong.
// remedy: Check both times and their zones, and whether the link points the right way.

// formats: capability_epistemics/v1
// severity: error
MATCH (child:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(parent)
WHERE parent.recordedAt > child.recordedAt AND child.kind = parent.kind
RETURN child AS record, [parent] AS related,
  child.id + ' was recorded at ' + toString(child.recordedAt) + ', before its parent ' + parent.id
    + ' (' + toString(parent.recordedAt) + ').' AS message;
