// rule: repeated-passage
// expects: An answer is given each text once.
// why: A repeated text crowds others out of the prompt, and looks like agreement. It mostly means
//   that a file was indexed twice.
// remedy: Remove the copies from the index, or drop equal texts after retrieval.

// formats: otel_spans
// severity: warning
// requires: Answer
MATCH (record:Record:Answer {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
MATCH (record)-[:BASED_ON]->(hit)-[:DERIVED_FROM]->(passage)
WITH record, passage.textHash AS text, count(hit) AS times, collect(DISTINCT passage) AS passages
WHERE times > 1
UNWIND passages AS passage
OPTIONAL MATCH (passage)-[:DERIVED_FROM]->(document)
WITH record, text, times, min(passage.caption) AS caption,
  collect(coalesce(document, passage)) AS related
RETURN record, related,
  '“' + record.caption + '” was given one text ' + times + ' times: “' + caption + '”.' AS message;
