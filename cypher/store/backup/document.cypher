MATCH (document:Document {snapshot: $snapshot})
RETURN properties(document) AS line
