MATCH (from:Record {snapshot: $snapshot})-[link]->(to)
RETURN {type: type(link), from: from.key, to: to.key, properties: properties(link)} AS line
