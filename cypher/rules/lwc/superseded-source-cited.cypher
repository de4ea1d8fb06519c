// rule: superseded-source-cited
// expects: A page that cites a tracked file cites its latest revision.
// why: The file has changed since, and the page may no longer follow from it.
// remedy: Read the latest revision, and write the page again.

// formats: lwc_wiki
// severity: warning
// requires: Page, DERIVED_FROM
MATCH (record:Record:Page {snapshot: $snapshot})-[:DERIVED_FROM]->(source)
USING INDEX SEEK record:Record(snapshot)
WHERE toLower(coalesce(record.pageKind, '')) <> 'source' AND source.paths IS NOT NULL
// A page may cite an old revision beside the latest, to say what changed.
UNWIND source.paths AS path
WITH record, path, collect(source) AS sources, max(path IN coalesce(source.headOf, [])) AS hasHead
UNWIND sources AS source
WITH record, source, min(path) AS path, max(hasHead) AS hasHead
WHERE NOT hasHead
RETURN record, [source] AS related,
  'The page “' + record.caption + '” cites “' + source.caption
    + '”, and not the latest revision of ' + path + '.' AS message;
