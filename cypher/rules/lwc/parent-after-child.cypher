// rule: parent-after-child

// formats: lwc_wiki, lwc_practice
// severity: error
MATCH (from:Record {snapshot: $snapshot})-[link]->(to)
USING INDEX SEEK from:Record(snapshot)
WHERE (from:Page AND link:DERIVED_FROM) OR (from:MemoryEvent AND to:MemoryEvent)
  OR (from:Grade AND link:BASED_ON)
// An event's support is held by the supporter, though its link starts at what is supported.
WITH from, link, to, from:MemoryEvent AND link:BASED_ON AS reversed
WITH link, CASE WHEN reversed THEN to ELSE from END AS record,
  CASE WHEN reversed THEN from ELSE to END AS parent
WITH record, parent, CASE WHEN record:Grade THEN link.revisedAt ELSE parent.recordedAt END AS made
WHERE made > record.recordedAt
RETURN record, [parent] AS related,
  'The ' + record.kind + ' “' + record.caption + '” was written at ' + toString(record.recordedAt)
    + ', before the ' + parent.kind + ' “' + parent.caption + '” that it names (' + toString(made)
    + ').' AS message;
