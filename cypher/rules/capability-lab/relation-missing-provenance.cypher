// rule: relation-missing-provenance
// expects: An empirical relation says where it was observed.
// why: Without a source it is only an opinion.
// remedy: Add the study or data set to provenance_refs.

// formats: capability_catalog/v1
// severity: error
// requires: Concept, REFERS_TO|SPECIALIZES
MATCH (concept:Record:Concept {snapshot: $snapshot})-[relation:REFERS_TO|SPECIALIZES]->(other)
USING INDEX SEEK concept:Record(snapshot)
WHERE relation.kind IN ['commonly_precedes', 'commonly_cooccurs', 'transfer_observed_to']
  AND size(relation.provenanceRefs) = 0
RETURN concept AS record, [other] AS related,
  'The relation ' + concept.id + ' ' + relation.kind + ' ' + other.id
    + ' has no provenance.' AS message;
