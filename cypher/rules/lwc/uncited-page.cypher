// rule: uncited-page
// expects: A wiki page cites a source, or has a label that says where it came from.
// why: It is recalled as readily as a page that does.
// remedy: Cite a source.

// formats: lwc_wiki
// severity: warning
// requires: Page
MATCH (record:Record:Page {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.labels IS NULL AND NOT EXISTS { (record)-[:DERIVED_FROM]->() }
RETURN record, [] AS related,
  'The page “' + record.caption + '” cites no source and has no label.' AS message;
