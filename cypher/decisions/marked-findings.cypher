// What some findings of a store's snapshots are about. Release 1 did not keep that with a mark.
MATCH (snapshot:Snapshot {store: $store})
MATCH (finding:Finding {snapshot: snapshot.key})
USING INDEX SEEK finding:Finding(snapshot)
WHERE finding.key IN $keys
RETURN DISTINCT finding.key AS key, finding.rule AS rule, finding.kind AS kind, finding.id AS id
