// What a finding keeps of each record that a reader has a finding on.
UNWIND $records AS key
MATCH (record:Record {key: key})
RETURN record {.snapshot, .kind, .id, .hash, .document, .pointer, .line, .column} AS record
