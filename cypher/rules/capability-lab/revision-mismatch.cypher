// rule: revision-mismatch
// expects: The catalog has the very revision that an achievement or claim names.
// why: Another revision may mean something else, and must not silently stand in.
// remedy: Supply the catalog as it was at that revision.

// formats: personal_history/v1
// needs: achievement_families/v1
// severity: error
// requires: INSTANCE_OF, revision
MATCH (record:Record {snapshot: $snapshot})-[link:INSTANCE_OF]->(entry)
USING INDEX SEEK record:Record(snapshot)
WHERE link.revision <> entry.revision
RETURN record, [entry] AS related,
  record.id + ' names revision ' + link.revision + ' of the family ' + entry.id
    + ', but the catalog has revision ' + entry.revision + '.' AS message;

// formats: capability_epistemics/v1
// needs: capability_catalog/v1
// severity: error
// requires: ABOUT, revision
MATCH (record:Record {snapshot: $snapshot})-[link:ABOUT]->(entry)
USING INDEX SEEK record:Record(snapshot)
WHERE link.revision <> entry.revision
RETURN record, [entry] AS related,
  record.id + ' names revision ' + link.revision + ' of the concept ' + entry.id
    + ', but the catalog has revision ' + entry.revision + '.' AS message;
