// A page of a snapshot's records. A null filter lets all through. Stemma does not store a second,
// accent-free copy of each text, so a text that has accents is taken apart and matched by pattern.
MATCH (record:Record {snapshot: $snapshot})
WHERE ($kind IS NULL OR record.kind = $kind)
  AND ($subject IS NULL OR record.subject = $subject)
  AND ($from IS NULL OR record.recordedAt >= $from)
  AND ($until IS NULL OR record.recordedAt < $until)
  AND ($text IS NULL OR any(text IN [record.id, record.title] WHERE toLower(text) CONTAINS $text
    OR ((NOT $ascii OR text IS NOT NFD NORMALIZED OR text IS NOT NFC NORMALIZED)
      AND normalize(toLower(text), NFD) =~ $pattern)))
  AND ($finding IS NULL OR EXISTS {
    MATCH (finding:Finding {record: record.key})
    WHERE $finding IN ['any', finding.severity, finding.rule]
  })
WITH record
ORDER BY CASE $sort WHEN 'newest' THEN coalesce(record.recordedAt, datetime('0001-01-01')) END DESC,
  CASE $sort WHEN 'oldest' THEN record.recordedAt WHEN 'subject' THEN record.subject END,
  record.kind, record.id
WITH collect(record) AS records
RETURN size(records) AS total,
  [record IN records[$offset..$offset + $limit] |
    record {.kind, .id, .subject, .title, .missing, .recordedAt}] AS items
