MATCH (:Snapshot {id: $id})-[:HAS_DOCUMENT]->(document {name: $document})
RETURN document.envelope AS envelope
