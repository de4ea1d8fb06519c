MATCH (snapshot:Snapshot {key: $snapshot})
SET snapshot.{{name}} = $answer, snapshot.{{name}}State = $state
