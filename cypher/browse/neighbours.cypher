// How many links each of some records has one way, and where the first few lead. Members that share
// an origin come first. Beyond that they are not sorted, since that would read all 100,000 of a dense
// node; a stored graph's order does not change.
UNWIND $records AS key
MATCH (record:Record {key: key})
WITH record, CASE WHEN record.membersAtMost IS NULL THEN [] ELSE COLLECT {
    MATCH (record){{against}}-[link:{{types}}]-{{along}}(next)
    WHERE link.sharedOrigin IS NOT NULL
    RETURN next LIMIT $fan
  } END AS sharing
WITH record, sharing + COLLECT {
    MATCH (record){{against}}-[:{{types}}]-{{along}}(next)
    WHERE NOT next IN sharing
    RETURN next LIMIT $fan
  } AS nearest
RETURN record.kind AS kind, record.id AS id,
  COUNT { (record){{against}}-[:{{types}}]-{{along}}() } AS links,
  [next IN nearest[..$fan] | next {.kind, .id}] AS first
