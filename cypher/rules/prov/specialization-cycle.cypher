// rule: specialization-cycle

// formats: prov_json, prov_o
// severity: error
// requires: SPECIALIZES
MATCH (record:Record {snapshot: $snapshot})-[:SPECIALIZES]->(record)
USING INDEX SEEK record:Record(snapshot)
RETURN record, [] AS related,
  '“' + record.caption + '” is a specialization of itself.' AS message;
