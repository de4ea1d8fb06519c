// $state tells by which method it was worked out, and after how many decisions and erasures.
MATCH (snapshot:Snapshot {key: $snapshot, {{name}}State: $state})
RETURN snapshot.{{name}} AS answer
