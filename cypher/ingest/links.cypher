// One batch of links of one type. An import that was swept writes none: Neo4j may have given the
// element ids of its nodes to others.
MATCH (:Staging {key: $snapshot, discarded: false})
UNWIND $rows AS row
MATCH (from) WHERE elementId(from) = row[0]
MATCH (to) WHERE elementId(to) = row[1]
CREATE (from)-[link:{{type}}]->(to)
SET link = row[2]
