// What the queue filters and groups by. A record that is gone is looked up in the predecessor.
MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX SEEK finding:Finding(snapshot)
OPTIONAL MATCH (record:Record {key: finding.record})
OPTIONAL MATCH (earlier:Record {key: $predecessor + right(finding.record, 32)})
OPTIONAL MATCH (origin:Record {key: CASE WHEN finding.message = record.sharingSentence THEN record.mostShared END})
RETURN finding {.position, .key, .rule, .severity, .kind, .id, .message,
  subject: coalesce(record.subject, earlier.subject),
  causeKinds: CASE WHEN origin IS NULL THEN finding.relatedKinds[..20] ELSE [origin.kind] END,
  causeIds: CASE WHEN origin IS NULL THEN finding.relatedIds[..20] ELSE [origin.id] END} AS finding
ORDER BY finding.position
