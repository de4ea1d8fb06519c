// rule: label-without-source
// expects: A wiki page has more behind it than a label.
// why: One label is enough to pass lwc's lint, and its writer chooses it.
// remedy: Cite a source, or treat the page as unconfirmed.

// formats: lwc_wiki
// severity: warning
// requires: Page
MATCH (record:Record:Page {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.labels IS NOT NULL AND NOT EXISTS { (record)-[:DERIVED_FROM]->() }
RETURN record, [] AS related,
  'The page “' + record.caption + '” cites no source, and is only labelled '
    + reduce(text = record.labels[0], label IN record.labels[1..] | text + ', ' + label)
    + '.' AS message;
