// rule: basis-missing-event
// expects: An achievement rests on evidence or an external artifact.
// why: Claims and evaluations interpret. Only evidence or an artifact shows that something
//   happened.
// remedy: Add the evidence record or the external artifact to basis_refs.

// formats: personal_history/v1
// severity: error
// requires: Achievement
MATCH (achievement:Record:Achievement {snapshot: $snapshot})
USING INDEX SEEK achievement:Record(snapshot)
WHERE NOT EXISTS {
  (achievement)-[:BASED_ON|SOURCED_FROM]->(basis)
  WHERE basis.kind IN ['evidence', 'external_artifact']
}
RETURN achievement AS record, [] AS related,
  achievement.id + ' rests on no evidence and no external artifact.' AS message;
