// Gives up a key, unless it was published. A marker that was swept is made anew, since its importer
// may have gone on writing.
WITH $snapshot AS key
WHERE NOT EXISTS { (:Snapshot {key: key}) }
MERGE (staging:Staging {key: key})
SET staging.discarded = true, staging.heartbeat = datetime()
RETURN staging.ledger AS ledger
