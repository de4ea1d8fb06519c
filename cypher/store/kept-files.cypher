MATCH (file:KeptFile {snapshot: $snapshot, part: 0})
RETURN file.name AS name, file.byName AS byName ORDER BY name
