UNWIND $rows AS row
MATCH (from:Record {key: row.from})
MATCH (to:Record {key: row.to})
CREATE (from)-[link:{{names}}]->(to)
SET link = row.properties
