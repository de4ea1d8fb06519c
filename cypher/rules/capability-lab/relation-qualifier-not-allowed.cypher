// rule: relation-qualifier-not-allowed
// expects: A structural relation has no scope, and only supported_by has a strength.
// why: Structure holds everywhere or not at all, and the other kinds have no degrees.
// remedy: Remove the scope or the strength, or choose another kind of relation.

// formats: capability_catalog/v1
// severity: error
// requires: Concept, REFERS_TO|SPECIALIZES
MATCH (concept:Record:Concept {snapshot: $snapshot})-[relation:REFERS_TO|SPECIALIZES]->(other)
USING INDEX SEEK concept:Record(snapshot)
UNWIND [
  CASE WHEN relation.scope IS NOT NULL AND relation.kind IN ['specializes', 'overlaps']
    THEN 'scope' END,
  CASE WHEN relation.strength <> 'unspecified' AND relation.kind <> 'supported_by'
    THEN 'strength' END
] AS qualifier
WITH concept, relation, other, qualifier
WHERE qualifier IS NOT NULL
RETURN concept AS record, [other] AS related,
  'The relation ' + concept.id + ' ' + relation.kind + ' ' + other.id + ' has a ' + qualifier
    + ', which its kind may not have.' AS message;
