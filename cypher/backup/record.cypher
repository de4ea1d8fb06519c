MATCH (record:Record {snapshot: $snapshot})
RETURN {labels: labels(record), properties: properties(record)} AS line
