// rule: overruled-without-basis
// expects: An event that supersedes or resolves another has evidence, or gives a basis.
// why: Recall drops the earlier event on its word alone.
// remedy: Record it again with its evidence.

// formats: lwc_wiki
// severity: warning
// requires: MemoryEvent, SUPERSEDES|JUDGES
MATCH (record:Record:MemoryEvent {snapshot: $snapshot})-[link:SUPERSEDES|JUDGES]->(other)
USING INDEX SEEK record:Record(snapshot)
WHERE link.kind <> 'contradicts' AND link.basis IS NULL
  AND NOT EXISTS { (record)-[:SOURCED_FROM]->() }
RETURN record, [other] AS related,
  'The event “' + record.caption + '” ' + link.kind + ' “' + other.caption
    + '”, with neither evidence nor a basis.' AS message;
