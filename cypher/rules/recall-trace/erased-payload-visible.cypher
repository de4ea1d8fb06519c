// rule: erased-payload-visible
// expects: What was erased is in no revision and no cache.
// why: An erasure that leaves a copy has not happened.
// remedy: Remove the payload from the trace and from the cache. Stemma has not stored it.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading

// formats: stemma_recall_trace/v1
// severity: error
MATCH (candidate:Record:Candidate {snapshot: $snapshot, cachedPayload: true})
USING INDEX SEEK candidate:Record(snapshot)
MATCH (candidate)-[:BASED_ON]->(stage)-[:DERIVED_FROM]->(origin:RecallEvent)
WHERE origin.tombstone OR candidate.item IN origin.erasedItems
MATCH (stage)-[:BASED_ON]->(record)
RETURN record, [candidate, origin] AS related,
  'The event “' + record.caption + '” serves from a cache the payload of “' + candidate.caption
    + '”, which “' + origin.caption + '” has erased.' AS message;
