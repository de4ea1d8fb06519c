// Published snapshots, the newest first: all of them, or those that $handle could mean.
MATCH (snapshot:Snapshot)
WHERE $handle IS NULL OR snapshot.name = $handle OR snapshot.id STARTS WITH $handle
RETURN snapshot {.*, mapping: null, summary: null} AS snapshot,
  COLLECT {
    MATCH (snapshot)-[:HAS_DOCUMENT]->(document)
    RETURN document {.name, .format, .sha256, .fingerprint} ORDER BY document.name
  } AS documents
ORDER BY snapshot.importedAt DESC, snapshot.id
