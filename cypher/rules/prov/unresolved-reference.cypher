// rule: unresolved-reference

// formats: prov_json, prov_o
// severity: note
// requires: Placeholder
MATCH (record:Record:Placeholder {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
RETURN record, [] AS related,
  'A relation names the ' + record.kind + ' “' + record.caption
    + '”, which no part of the file declares.' AS message;
