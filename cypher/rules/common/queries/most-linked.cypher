// Which records do the most others link to directly?
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WITH record, COUNT { (record)<--() } AS links
WHERE links > 0
RETURN record, links
ORDER BY links DESC, record.id
LIMIT 50
