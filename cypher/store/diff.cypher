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
RETURN change, record.kind AS kind, record.id AS id
ORDER BY change = 'added', change, kind, id
