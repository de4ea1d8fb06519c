// rule: phantom-attempt
// expects: One execution is one event.
// why: A redelivery that is counted as a recall makes one finding look like two.
// remedy: Mark the later event as a duplicate, and leave out its stages and candidates.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading

// formats: stemma_recall_trace/v1
// severity: error
MATCH (event:Record:RecallEvent {snapshot: $snapshot, duplicate: false})
USING INDEX SEEK event:Record(snapshot)
WHERE event.terminalReceipt IS NOT NULL
WITH event ORDER BY event.id
WITH event.producer AS producer, event.terminalReceipt AS receipt, collect(event) AS events
WHERE size(events) > 1
UNWIND events AS record
// Each names just one other, since all naming all would be quadratic.
WITH record, CASE record WHEN events[0] THEN events[1] ELSE events[0] END AS other
RETURN record, [other] AS related,
  'The event “' + record.caption + '” has the terminal receipt of “' + other.caption
    + '”, and neither is called a duplicate.' AS message;
