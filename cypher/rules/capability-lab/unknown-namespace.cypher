// rule: unknown-namespace
// expects: A concept's namespace is declared in its catalog.
// why: The namespace says who governs the meaning of the concept.
// remedy: Add it to namespaces, or correct the id.

// formats: capability_catalog/v1
// severity: error
MATCH (catalog:Document {snapshot: $snapshot, format: 'capability_catalog/v1'})
MATCH (concept:Record:Concept {snapshot: $snapshot})
USING INDEX SEEK concept:Record(snapshot)
WHERE NOT concept.namespace IN catalog.namespaces
RETURN concept AS record, [] AS related,
  concept.id + ' is in the namespace ' + concept.namespace
    + ', which the catalog does not declare.' AS message;
