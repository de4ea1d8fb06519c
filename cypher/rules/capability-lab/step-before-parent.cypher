// rule: step-before-parent
// expects: A record's provenance steps begin no earlier than its parents were recorded.
// why: A step cannot have worked on a record that did not exist yet.
// remedy: Correct the step's time, or name the parent that the step really used.

// formats: capability_epistemics/v1
// severity: error
// requires: DERIVED_FROM
MATCH (child:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(parent)
USING INDEX SEEK child:Record(snapshot)
WITH child, parent, [time IN child.stepTimes WHERE time < parent.recordedAt][0] AS early
WHERE early IS NOT NULL AND child.kind = parent.kind AND child <> parent
RETURN child AS record, [parent] AS related,
  child.id + ' has a step at ' + toString(early) + ', before its parent ' + parent.id
    + ' was recorded (' + toString(parent.recordedAt) + ').' AS message;
