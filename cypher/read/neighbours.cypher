// How many links each of some records has one way, and where the first few lead. They are not
// sorted, since that would read all 100,000 of a dense node; a stored graph's order does not change.
UNWIND $records AS key
MATCH (record:Record {key: key})
RETURN record.kind AS kind, record.id AS id,
  COUNT { (record){{against}}-[:{{types}}]-{{along}}() } AS links,
  COLLECT {
    MATCH (record){{against}}-[:{{types}}]-{{along}}(next)
    RETURN next {.kind, .id} LIMIT $fan
  } AS first
