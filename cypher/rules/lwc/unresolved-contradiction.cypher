// rule: unresolved-contradiction
// expects: An event that contradicts another is resolved.
// why: Both stay in recall. Only a resolves that is aimed at the contradicting event closes the
//   matter.
// remedy: Record an event that resolves this one.

// formats: lwc_wiki
// severity: warning
// requires: MemoryEvent, JUDGES
MATCH (record:Record:MemoryEvent {snapshot: $snapshot})-[:JUDGES {kind: 'contradicts'}]->(other)
USING INDEX SEEK record:Record(snapshot)
WHERE NOT EXISTS { (record)<-[:JUDGES {kind: 'resolves'}]-() }
RETURN record, [other] AS related,
  'The event “' + record.caption + '” contradicts “' + other.caption
    + '”, and nothing resolves it.' AS message;
