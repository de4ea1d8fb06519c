// Those of some records that are in the snapshot and derive from no other.
UNWIND $records AS key
MATCH (record:Record {key: key})
WHERE NOT EXISTS {
  (record)-[:{{origins}}]->(parent) WHERE parent <> record AND NOT parent:OutsideSource
}
RETURN record.kind AS kind, record.id AS id
