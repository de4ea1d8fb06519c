// $state tells how many decisions and erasures the figures take in.
MATCH (snapshot:Snapshot {key: $snapshot, summaryState: $state})
RETURN snapshot.summary AS figures
