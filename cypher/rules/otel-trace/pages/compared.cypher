MATCH (hit:Record:Hit {snapshot: $snapshot})
USING INDEX SEEK hit:Record(snapshot)
RETURN count(hit) AS given,
  count(CASE WHEN hit.subject IS NOT NULL AND EXISTS {
    (hit)-[:DERIVED_FROM]->(passage) WHERE passage.subject IS NOT NULL
  } THEN 1 END) AS compared
