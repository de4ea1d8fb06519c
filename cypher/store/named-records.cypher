// The records that pages call $name, or that their file does. Those spelt just so come first.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WITH record, [record.id, record.caption, record.title, record[$shortName]]
  + coalesce(record.spellings, []) AS names
WHERE any(name IN names WHERE toLower(name) = toLower($name))
RETURN record.kind AS kind, record.id AS id, coalesce($name IN names, false) AS exact
ORDER BY exact DESC, kind, id
LIMIT $limit
