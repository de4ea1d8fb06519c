// Makes a staged import visible. The constraint on Snapshot.id lets only one of two twins through.
// Deleting the marker also frees the store, and so lets the new ledger entries count.
MATCH (staging:Staging {key: $snapshot, discarded: false})
DELETE staging
CREATE (snapshot:Snapshot)
SET snapshot = $properties, snapshot.key = $snapshot
WITH snapshot
CALL (snapshot) {
  MATCH (document:Document {snapshot: $snapshot})
  CREATE (snapshot)-[:HAS_DOCUMENT]->(document)
}
CALL (snapshot) {
  WITH snapshot WHERE snapshot.store IS NOT NULL
  // By its id a restore tells this store from another of its name.
  MERGE (store:Store {name: snapshot.store})
  ON CREATE SET store.id = randomUUID()
}
RETURN snapshot.id AS id
