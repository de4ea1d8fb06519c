// The answers that were given a document, those with most of its passages first.
MATCH (:Record {key: $record})<-[:DERIVED_FROM]-()<-[:DERIVED_FROM]-(hit)<-[:BASED_ON]-(answer)
WITH answer, count(hit) AS hits
WITH answer {.kind, .id, .subject, hits} AS row
ORDER BY row.hits DESC, row.id
WITH collect(row) AS rows
UNWIND rows[..$limit] AS row
RETURN row.kind AS kind, row.id AS id, row.subject AS user, row.hits AS hits, size(rows) AS total
