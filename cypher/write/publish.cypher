// Makes a staged import visible. The constraint on Snapshot.id lets only one of two twins through.
MATCH (staging:Staging {key: $snapshot, discarded: false})
DELETE staging
CREATE (snapshot:Snapshot)
SET snapshot = $properties, snapshot.key = $snapshot
FOREACH (properties IN $documents |
  CREATE (snapshot)-[:HAS_DOCUMENT]->(document:Document)
  SET document = properties, document.snapshot = $snapshot)
RETURN snapshot.id AS id
