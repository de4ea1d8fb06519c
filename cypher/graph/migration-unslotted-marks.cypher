// What the findings are about whose marks do not say so themselves.
MATCH (entry:JournalEntry {topic: 'triage'})
WHERE entry.slot IS NULL
WITH collect(DISTINCT entry.about[0]) AS keys
WHERE keys <> []
MATCH (snapshot:Snapshot)
MATCH (finding:Finding {snapshot: snapshot.key})
USING INDEX SEEK finding:Finding(snapshot)
WHERE finding.key IN keys
RETURN DISTINCT finding.key AS key, finding.rule AS rule, finding.kind AS kind, finding.id AS id
