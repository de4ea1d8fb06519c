// rule: parent-after-child

// formats: prov_json, prov_o
// severity: error
// requires: DERIVED_FROM
// The times are on the link, since each bundle has its own.
MATCH (record:Record {snapshot: $snapshot})-[link:DERIVED_FROM]->(parent)
USING INDEX SEEK record:Record(snapshot)
WHERE link.childGeneratedAt < link.parentGeneratedAt
RETURN record, [parent] AS related,
  '“' + record.caption + '” was generated at ' + toString(link.childGeneratedAt)
    + ', before its parent “' + parent.caption + '” (' + toString(link.parentGeneratedAt)
    + ').' AS message;
