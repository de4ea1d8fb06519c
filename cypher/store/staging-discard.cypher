// Gives up a key. If it was published, only the marker goes. A marker that was swept is made anew,
// since its importer may have gone on writing. One that another restore has made since is left to it.
WITH $snapshot AS key, EXISTS { (:Snapshot {key: $snapshot}) } AS published
CALL (key, published) {
  MATCH (staging:Staging {key: key}) WHERE published
  DELETE staging
}
WITH key WHERE NOT published AND NOT EXISTS {
  MATCH (other:Staging {key: key, discarded: false}) WHERE other.holder <> $holder
}
MERGE (staging:Staging {key: key})
SET staging.discarded = true, staging.heartbeat = datetime()
RETURN staging.ledger AS ledger, coalesce(staging.clearing, false) AS clearing
