MATCH (snapshot:Snapshot {key: $snapshot})
RETURN properties(snapshot) AS line
