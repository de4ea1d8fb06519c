MATCH (import:Import {id: $id, state: 'running'})
SET import.cancelled = true
