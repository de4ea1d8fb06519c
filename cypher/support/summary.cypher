// $state tells by which method it was worked out, and after how many decisions and erasures.
MATCH (snapshot:Snapshot {key: $snapshot, summaryState: $state})
RETURN snapshot.summary AS summary
