// rule: internal-id-relabelled
// expects: An external artifact or other outside source does not have the id of evidence, a claim
//   or an evaluation.
// why: Passed off as external, a private record escapes the checks on subject and time.
// remedy: Give the link its real kind, or rename the outside source.

// formats: personal_history/v1
// needs: capability_epistemics/v1
// severity: error
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.kind IN ['external_artifact', 'other', 'evidence', 'claim', 'evaluation']
  AND NOT record:Placeholder
WITH record.id AS id, collect(record) AS namesakes
UNWIND [each IN namesakes WHERE each:OutsideSource] AS outside
UNWIND [each IN namesakes WHERE NOT each:OutsideSource] AS internal
MATCH (holder)-[:SOURCED_FROM]->(outside)
RETURN holder AS record, [outside, internal] AS related,
  holder.id + ' names ' + id + ' as an outside source, but that is the id of the ' + internal.kind
    + ' in this snapshot.' AS message;
