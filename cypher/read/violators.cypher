// What a finding keeps of each record in which a reader found a fault.
UNWIND $records AS key
MATCH (record:Record {key: key})
RETURN record {.snapshot, .kind, .id, .hash, .document, .pointer, .line, .column} AS record
