// Whether one record has a link to another that carries no lineage, and so is not kept in memory.
MATCH (from:Record {key: $from}), (to:Record {key: $to})
MATCH (from)-[:!({{lineage}})]->(to)
RETURN true AS linked LIMIT 1
