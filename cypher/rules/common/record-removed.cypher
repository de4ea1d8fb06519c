// rule: record-removed
// expects: A snapshot has every record of the snapshot that it follows.
// why: A record that vanishes may have been inconvenient, and what rested on it is no longer checked.
// remedy: Export the record again. If it was wrong, add one that says so.

// A record that has revisions is an entry of a catalog, which may drop it.
// Where no kind is bound for good, any record that is gone is worth telling.
MATCH (earlier:Record {snapshot: $predecessor})
USING INDEX SEEK earlier:Record(snapshot)
WHERE (earlier.kind IN $immutableKinds OR $immutableKinds = [])
  AND earlier.hash IS NOT NULL AND earlier.revision IS NULL
OPTIONAL MATCH (record:Record {key: $snapshot + right(earlier.key, 32)})
WITH earlier, record
WHERE record.hash IS NULL
RETURN earlier AS record, [] AS related,
  'The ' + earlier.kind + ' ' + coalesce('“' + earlier.caption + '”', earlier.id)
    + ' was in the snapshot that this one follows, and is gone.' AS message;
