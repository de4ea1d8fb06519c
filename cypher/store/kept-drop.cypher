MATCH (file:KeptFile {snapshot: $snapshot})
DELETE file
