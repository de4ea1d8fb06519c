// How many links a record has one way, and the first of them with the records at their other ends.
// The page is cut before it is sorted, since sorting would read all the links of a dense node.
MATCH (record:Record {key: $record})
RETURN COUNT { (record){{against}}-[:{{types}}]-{{along}}() } AS total,
  COLLECT {
    MATCH (record){{against}}-[link:{{types}}]-{{along}}(other)
    WITH link, other SKIP $offset LIMIT $limit
    RETURN other {.kind, .id, .title, .body, type: type(link), properties: properties(link)}
    ORDER BY link.entry, type(link), other.kind, other.id
  } AS items
