MATCH (snapshot:Snapshot {key: $snapshot})
SET snapshot.summary = $figures, snapshot.summaryState = $state
