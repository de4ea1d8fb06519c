// Once nothing is left to erase, the findings that asked for it are no longer true.
MATCH (finding:Finding {snapshot: $snapshot, rule: 'erased-event-retained'})
USING INDEX SEEK finding:Finding(snapshot)
DELETE finding
