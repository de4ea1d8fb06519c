MATCH (snapshot:Snapshot {key: $snapshot})
SET snapshot.notices = $notices
