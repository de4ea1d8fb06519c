// Gives up a key. If it was published, only the marker goes. A marker that was swept is made anew,
// since its importer may have gone on writing.
WITH $snapshot AS key, EXISTS { (:Snapshot {key: $snapshot}) } AS published
CALL (key, published) {
  MATCH (staging:Staging {key: key}) WHERE published
  DELETE staging
}
WITH key WHERE NOT published
MERGE (staging:Staging {key: key})
SET staging.discarded = true, staging.heartbeat = datetime()
RETURN staging.ledger AS ledger, coalesce(staging.clearing, false) AS clearing
