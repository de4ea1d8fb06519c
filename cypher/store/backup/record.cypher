MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
RETURN {labels: labels(record), properties: properties(record)} AS line
