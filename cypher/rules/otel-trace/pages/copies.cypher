MATCH (document:Record:RetrievedDocument {snapshot: $snapshot})
USING INDEX SEEK document:Record(snapshot)
UNWIND document.mayBeCopyOf AS other
WITH document {.kind, .id, .answers, other} AS row
ORDER BY row.answers DESC, row.id, row.other
WITH collect(row) AS rows
UNWIND rows[..$limit] AS row
RETURN row.kind AS kind, row.id AS id, row.other AS other, size(rows) AS total
