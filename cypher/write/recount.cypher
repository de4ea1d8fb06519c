// Brings a snapshot's counts up to date after an erasure.
MATCH (snapshot:Snapshot {key: $snapshot})
SET snapshot.records = COUNT { (record:Record {snapshot: $snapshot}) WHERE record.hash IS NOT NULL },
  snapshot.links = COUNT { (:Record {snapshot: $snapshot})-->() },
  snapshot.errors = COUNT { (:Finding {snapshot: $snapshot, severity: 'error'}) },
  snapshot.warnings = COUNT { (:Finding {snapshot: $snapshot, severity: 'warning'}) },
  snapshot.notes = COUNT { (:Finding {snapshot: $snapshot, severity: 'note'}) }
SET snapshot.outcome = CASE snapshot.errors WHEN 0 THEN 'valid' ELSE 'invalid' END
