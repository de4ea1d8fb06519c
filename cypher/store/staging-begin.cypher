// Marks a key as being written to. A heartbeat that stops lets the sweeper take it.
CREATE (:Staging {key: $snapshot, holder: $holder, heartbeat: datetime(), discarded: false})
