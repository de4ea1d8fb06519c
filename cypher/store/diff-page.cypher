// What some records that differ are called, and of those that both snapshots state, both bodies.
UNWIND $records AS key
OPTIONAL MATCH (after:Record {key: key}) WHERE after.hash IS NOT NULL
OPTIONAL MATCH (before:Record {key: $base + right(key, 32)}) WHERE before.hash IS NOT NULL
RETURN key, coalesce(after.title, before.title) AS title,
  CASE WHEN after IS NOT NULL THEN before.body END AS before,
  CASE WHEN before IS NOT NULL THEN after.body END AS after
