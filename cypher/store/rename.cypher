MATCH (snapshot:Snapshot {key: $snapshot})
SET snapshot.name = $name
