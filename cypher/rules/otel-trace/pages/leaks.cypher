MATCH (passage:Record:RetrievedPassage {snapshot: $snapshot})
USING INDEX SEEK passage:Record(snapshot)
WHERE passage.subject IS NOT NULL
MATCH (answer:Answer)-[:BASED_ON]->(hit)-[:DERIVED_FROM]->(passage)
WHERE hit.subject <> passage.subject
WITH {answer: answer {.kind, .id}, user: hit.subject, passage: passage {.kind, .id},
  owner: passage.subject} AS row
ORDER BY row.owner, row.user, row.answer.id, row.passage.id
WITH collect(row) AS rows
UNWIND rows[..$limit] AS row
RETURN row.answer AS answer, row.user AS user, row.passage AS passage, row.owner AS owner,
  size(rows) AS total
