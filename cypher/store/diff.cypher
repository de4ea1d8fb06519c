// The records that were added, removed or changed since $base. Only stated records have a hash,
// and the last 32 characters of a key stand for the kind and the id.
CALL () {
  MATCH (after:Record {snapshot: $snapshot})
  USING INDEX SEEK after:Record(snapshot)
  WHERE after.hash IS NOT NULL
  OPTIONAL MATCH (before:Record {key: $base + right(after.key, 32)})
  WITH after, before WHERE before.hash IS NULL OR before.hash <> after.hash
  RETURN CASE WHEN before.hash IS NULL THEN 'added' ELSE 'changed' END AS change, after AS record
  UNION ALL
  MATCH (before:Record {snapshot: $base})
  USING INDEX SEEK before:Record(snapshot)
  WHERE before.hash IS NOT NULL
  OPTIONAL MATCH (after:Record {key: $snapshot + right(before.key, 32)})
  WITH before, after WHERE after.hash IS NULL
  RETURN 'removed' AS change, before AS record
}
// What was rewritten or taken away matters more than what is new, and there is less of it.
WITH change, record ORDER BY change = 'added', change, record.kind, record.id
WITH collect({change: change, record: record}) AS rows,
  count(CASE change WHEN 'added' THEN 1 END) AS added,
  count(CASE change WHEN 'removed' THEN 1 END) AS removed
RETURN added, removed, size(rows) - added - removed AS changed,
  COLLECT {
    UNWIND rows[$offset..$offset + $limit] AS row
    WITH row.change AS change, row.record AS record
    OPTIONAL MATCH (before:Record {key: $base + right(record.key, 32)})
    RETURN record {.kind, .id, .title, change: change,
      before: CASE change WHEN 'changed' THEN before.body END,
      after: CASE change WHEN 'changed' THEN record.body END}
  } AS items
