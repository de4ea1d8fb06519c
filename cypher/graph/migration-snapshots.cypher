MATCH (snapshot:Snapshot)
RETURN snapshot {.key, .notices, .supportVersion, .method} AS snapshot
