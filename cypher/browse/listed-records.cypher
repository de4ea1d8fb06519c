// What records are filtered and sorted by. A list, since a million maps would each repeat their keys.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
RETURN [record.kind, record.id, coalesce(record.subject, '')] AS texts,
  CASE WHEN record.firstDay IS NULL THEN record.recordedAt
    ELSE datetime({date: record.firstDay, timezone: 'Z'}) END AS earliest,
  duration.inDays(record.firstDay, record.lastDay).days AS days
