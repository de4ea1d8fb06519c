// An answer's passages, in the order of its hits, which their captions have.
MATCH (:Record {key: $record})-[:BASED_ON]->(hit)-[:DERIVED_FROM]->(passage)
OPTIONAL MATCH (passage)-[:DERIVED_FROM]->(document)
WITH passage {.kind, .id, document: document.id, hit: hit.caption} AS row
ORDER BY size(row.hit), row.hit
WITH collect(row) AS rows
UNWIND rows[..$limit] AS row
RETURN row.kind AS kind, row.id AS id, row.document AS document, size(rows) AS total
