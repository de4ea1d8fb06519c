// Brings a snapshot's counts up to date after an erasure, and closes the gaps among its findings.
MATCH (snapshot:Snapshot {key: $snapshot})
CALL () {
  MATCH (finding:Finding {snapshot: $snapshot})
  USING INDEX SEEK finding:Finding(snapshot)
  WITH finding ORDER BY finding.position
  WITH collect(finding) AS findings
  UNWIND range(0, size(findings) - 1) AS position
  WITH findings[position] AS finding, position WHERE finding.position <> position
  SET finding.position = position
}
SET snapshot.records = COUNT { (record:Record {snapshot: $snapshot}) WHERE record.hash IS NOT NULL },
  snapshot.links = COUNT { (:Record {snapshot: $snapshot})-->() },
  snapshot.errors = COUNT { (:Finding {snapshot: $snapshot, severity: 'error'}) },
  snapshot.warnings = COUNT { (:Finding {snapshot: $snapshot, severity: 'warning'}) },
  snapshot.notes = COUNT { (:Finding {snapshot: $snapshot, severity: 'note'}) }
SET snapshot.outcome = CASE snapshot.errors WHEN 0 THEN 'valid' ELSE 'invalid' END
