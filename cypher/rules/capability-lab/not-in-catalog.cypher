// rule: not-in-catalog
// expects: An achievement's family and a claim's concept are in the catalog.
// why: Without the definition, no one can tell what was achieved or claimed.
// remedy: Add the entry to the catalog, or correct the ref.

// formats: personal_history/v1
// needs: achievement_families/v1
// severity: error
// requires: Placeholder, INSTANCE_OF
MATCH (entry:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:INSTANCE_OF]-(record)
USING INDEX SEEK entry:Record(snapshot)
RETURN record, [entry] AS related,
  record.id + ' names the family ' + entry.id + ', which is not in the catalog.' AS message;

// formats: capability_epistemics/v1
// needs: capability_catalog/v1
// severity: error
// requires: Placeholder, ABOUT
MATCH (entry:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:ABOUT]-(record)
USING INDEX SEEK entry:Record(snapshot)
RETURN record, [entry] AS related,
  record.id + ' names the concept ' + entry.id + ', which is not in the catalog.' AS message;
