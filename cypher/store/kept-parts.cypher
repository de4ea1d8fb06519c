MATCH (file:KeptFile {snapshot: $snapshot, name: $name})
RETURN file.bytes AS bytes ORDER BY file.part
