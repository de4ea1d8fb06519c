// One batch of links of one type. Neo4j vouches for a node's id only within a transaction, so each
// end must prove to be of this snapshot, and the links are counted afterwards.
UNWIND $rows AS row
MATCH (from) WHERE id(from) = row[0] AND from.snapshot = $snapshot
MATCH (to) WHERE id(to) = row[1] AND to.snapshot = $snapshot
CREATE (from)-[link:{{type}}]->(to)
SET link = row[2]
