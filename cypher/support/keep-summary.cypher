MATCH (snapshot:Snapshot {key: $snapshot})
SET snapshot.summary = $summary, snapshot.summaryState = $state
