MATCH (from:Record {snapshot: $snapshot})-[link]->(to)
USING INDEX SEEK from:Record(snapshot)
RETURN {type: type(link), from: from.key, to: to.key, properties: properties(link)} AS line
