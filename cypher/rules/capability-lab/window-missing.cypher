// rule: window-missing
// expects: Evidence of repeated performance says when the observations began.
// why: With one time only, months of practice look the same as one afternoon.
// remedy: Set observation_started_at to the time of the first observation.

// formats: capability_epistemics/v1
// severity: error
// requires: Evidence, evidenceKind
MATCH (evidence:Record:Evidence {snapshot: $snapshot, evidenceKind: 'repeated_performance'})
USING INDEX SEEK evidence:Record(snapshot)
WHERE evidence.startedAt IS NULL
RETURN evidence AS record, [] AS related,
  evidence.id + ' records repeated performance, but not when it began.' AS message;
