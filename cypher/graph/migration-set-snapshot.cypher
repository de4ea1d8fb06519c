MATCH (snapshot:Snapshot {key: $properties.key})
SET snapshot += $properties
REMOVE snapshot.supportVersion
