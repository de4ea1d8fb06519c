// The rewritten records of one snapshot that a later one has unchanged, and does not report.
MATCH (finding:Finding {snapshot: $base, rule: $rule})
USING INDEX SEEK finding:Finding(snapshot)
MATCH (before:Record {key: finding.record})
MATCH (after:Record {key: $snapshot + right(finding.record, 32)})
WHERE before.hash = after.hash AND NOT EXISTS { (:Finding {record: after.key, rule: $rule}) }
RETURN count(*) AS records
