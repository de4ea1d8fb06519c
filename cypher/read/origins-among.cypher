// Those of some records that are in the snapshot and derive from no other.
UNWIND $records AS key
MATCH (record:Record {key: key})
WHERE NOT EXISTS { (record)-[:DERIVED_FROM]->(parent) WHERE parent <> record }
RETURN record.kind AS kind, record.id AS id
