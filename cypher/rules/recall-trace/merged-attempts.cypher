// rule: merged-attempts
// expects: An event is called a duplicate only on a delivery id or an execution receipt that it
//   shares.
// why: Two real attempts with the same query would be counted as one.
// remedy: Record it as an event of its own, with retry_of.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading

// formats: stemma_recall_trace/v1
// severity: error
// requires: RecallEvent, REFERS_TO, duplicate, terminalReceipt
MATCH (record:Record:RecallEvent {snapshot: $snapshot, duplicate: true})-[:REFERS_TO]->(prior)
USING INDEX SEEK record:Record(snapshot)
WHERE record.terminalReceipt <> prior.terminalReceipt
RETURN record, [prior] AS related,
  'The event “' + record.caption + '” is called a duplicate of “' + prior.caption
    + '”, but has another terminal receipt.' AS message;
