// rule: summary-drops-text
// expects: A trusted summary has the whole answer that it stands for.
// why: It holds the first sentence at most, and the qualification often comes in the second.
// remedy: Read the interaction before relying on the summary.

// formats: mcma_library
// severity: warning
// requires: Summary, DERIVED_FROM, Interaction, active, trusted
MATCH (record:Record:Summary {snapshot: $snapshot, active: true, trusted: true})-[:DERIVED_FROM]->(interaction:Interaction)
USING INDEX SEEK record:Record(snapshot)
WHERE NOT record.text CONTAINS interaction.text
RETURN record, [interaction] AS related,
  'The summary “' + record.caption + '” is trusted, but leaves out part of the answer.' AS message;
