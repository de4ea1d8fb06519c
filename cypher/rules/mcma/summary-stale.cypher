// rule: summary-stale
// expects: An active summary is in step with its interaction.
// why: It may still be trusted after the interaction was discarded.
// remedy: Synchronize the summary.

// formats: mcma_library
// severity: warning
// requires: Summary, DERIVED_FROM, Interaction, active
MATCH (record:Record:Summary {snapshot: $snapshot, active: true})-[:DERIVED_FROM]->(interaction:Interaction)
USING INDEX SEEK record:Record(snapshot)
WHERE record.state <> interaction.state OR record.confidence <> interaction.confidence
  OR record.sourceStorageHash <> interaction.storageHash
RETURN record, [interaction] AS related,
  'The summary “' + record.caption + '” was made before its interaction last changed.' AS message;
