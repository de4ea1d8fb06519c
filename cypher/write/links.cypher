// One batch of links of one type.
UNWIND $rows AS row
MATCH (from) WHERE elementId(from) = row[0]
MATCH (to) WHERE elementId(to) = row[1]
CREATE (from)-[link:{{type}}]->(to)
SET link = row[2]
