MATCH (snapshot:Snapshot {key: $snapshot})
WHERE snapshot.mapping IS NOT NULL
RETURN snapshot.mapping AS mapping
