// Hides a snapshot at once. Should the process die before its records are gone, they are swept.
MATCH (snapshot:Snapshot {id: $id, key: $snapshot})
CREATE (:Staging {key: $snapshot, heartbeat: datetime(), discarded: true})
DETACH DELETE snapshot
RETURN true AS found
