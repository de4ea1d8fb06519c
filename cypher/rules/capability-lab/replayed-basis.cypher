// rule: replayed-basis
// expects: One event is the basis of one achievement in a family at most.
// why: Otherwise doing something once is recorded as doing it twice.
// remedy: Remove the duplicate achievement, or give each its own evidence.

// formats: personal_history/v1
// severity: error
MATCH (achievement:Record:Achievement {snapshot: $snapshot})-[:INSTANCE_OF]->(family)
USING INDEX SEEK achievement:Record(snapshot)
MATCH (achievement)-[:BASED_ON|SOURCED_FROM]->(basis)
WHERE basis.kind IN ['evidence', 'external_artifact']
WITH family, basis, achievement ORDER BY achievement.id
WITH family, basis, collect(achievement) AS replays
WHERE size(replays) > 1
// Each names one other and not all, which would be quadratic.
UNWIND range(0, size(replays) - 1) AS i
WITH family, basis, replays[i] AS record, replays[CASE i WHEN 0 THEN 1 ELSE 0 END] AS other
RETURN record, [basis, other] AS related,
  record.id + ' and ' + other.id + ', both of the family ' + family.id + ', rest on '
    + basis.id + '.' AS message;
