// The records that hold a finding of a rule, of a severity, or of any.
MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX SEEK finding:Finding(snapshot)
WHERE $finding IN ['any', finding.severity, finding.rule]
RETURN DISTINCT finding.kind AS kind, finding.id AS id
