// The documents with the most answers of one sort, which the property $count has counted.
MATCH (document:Record:RetrievedDocument {snapshot: $snapshot})
USING INDEX SEEK document:Record(snapshot)
WHERE document[$count] > 0
WITH document {.kind, .id, answers: document[$count]} AS row
ORDER BY row.answers DESC, row.id
WITH collect(row) AS rows
UNWIND rows[..$limit] AS row
RETURN row.kind AS kind, row.id AS id, row.answers AS answers, size(rows) AS total
