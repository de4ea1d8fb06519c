// rule: parent-after-child
// expects: A parent comes no later than the records derived from it.
// why: Nothing can be made from a record that does not exist yet, so a time or the link is wrong.
// remedy: Check both times and their zones, the clocks that gave them, and whether the link points
//   the right way.

// formats: capability_epistemics/v1
// severity: error
MATCH (child:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(parent)
USING INDEX SEEK child:Record(snapshot)
WHERE parent.recordedAt > child.recordedAt AND child.kind = parent.kind
RETURN child AS record, [parent] AS related,
  child.id + ' was recorded at ' + toString(child.recordedAt) + ', before its parent ' + parent.id
    + ' (' + toString(parent.recordedAt) + ').' AS message;

// formats: stemma_recall_trace/v1
// severity: error
MATCH (parent:Record:RecallEvent {snapshot: $snapshot})<-[:DERIVED_FROM]-(record)
USING INDEX SEEK parent:Record(snapshot)
WHERE parent.startedAt > record.startedAt + duration({milliseconds: record.clockUncertainty})
RETURN record, [parent] AS related,
  'The ' + record.kind + ' “' + record.caption + '” began at ' + toString(record.startedAt)
    + ', before the event “' + parent.caption + '” that it derives from ('
    + toString(parent.startedAt) + ').' AS message;

// formats: mcma_library
// severity: warning
MATCH (record:Record:Knowledge {snapshot: $snapshot})-[link:DERIVED_FROM]->(parent)
USING INDEX SEEK record:Record(snapshot)
WHERE link.capturedAt < parent.recordedAt
RETURN record, [parent] AS related,
  'Entry ' + link.entry + ' of “' + record.caption + '” was captured at '
    + toString(link.capturedAt) + ', before the ' + parent.kind + ' that it names was made ('
    + toString(parent.recordedAt) + ').' AS message;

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

// formats: prov_json
// severity: error
// The times are on the link, since each bundle has its own.
MATCH (record:Record {snapshot: $snapshot})-[link:DERIVED_FROM]->(parent)
USING INDEX SEEK record:Record(snapshot)
WHERE link.childGeneratedAt < link.parentGeneratedAt
RETURN record, [parent] AS related,
  '“' + record.caption + '” was generated at ' + toString(link.childGeneratedAt)
    + ', before its parent “' + parent.caption + '” (' + toString(link.parentGeneratedAt)
    + ').' AS message;

// formats: spreadsheet
// severity: error
MATCH (record:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(parent)
USING INDEX SEEK record:Record(snapshot)
WHERE parent.firstDay > record.lastDay
RETURN record, [parent] AS related,
  '“' + record.caption + '” is dated ' + record.date + ', before “' + parent.caption + '” ('
    + parent.date + '), which it comes from.' AS message;
