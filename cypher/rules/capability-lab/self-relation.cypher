// rule: self-relation
// expects: A relation joins two different concepts.
// why: A concept related to itself says nothing, and usually hides a wrong id.
// remedy: Correct the target, or remove the relation.

// formats: capability_catalog/v1
// severity: error
// requires: Concept, REFERS_TO|SPECIALIZES
MATCH (concept:Record:Concept {snapshot: $snapshot})-[relation:REFERS_TO|SPECIALIZES]->(concept)
USING INDEX SEEK concept:Record(snapshot)
RETURN concept AS record, [] AS related,
  concept.id + ' has the relation ' + relation.kind + ' to itself.' AS message;
