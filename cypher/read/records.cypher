// A page of a snapshot's records. A null filter lets all through.
MATCH (record:Record {snapshot: $snapshot})
WHERE ($kind IS NULL OR record.kind = $kind)
  AND ($subject IS NULL OR record.subject = $subject)
  AND ($text IS NULL
    OR toLower(record.id) CONTAINS toLower($text)
    OR toLower(record.title) CONTAINS toLower($text))
WITH record ORDER BY record.kind, record.id
WITH collect(record) AS records
RETURN size(records) AS total,
  [record IN records[$offset..$offset + $limit] |
    record {.kind, .id, .subject, .title, .missing}] AS items
