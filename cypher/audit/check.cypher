// Runs one check of a rule. Whole nodes would bring every record's body along.
CALL () {
{{check}}
}
RETURN record {.snapshot, .kind, .id, .hash, .document, .pointer, .line, .column} AS record,
  [each IN related WHERE each IS NOT NULL | each {.kind, .id}] AS related,
  [each IN {{path}} | each {.kind, .id}] AS path,
  toStringOrNull({{variant}}) AS variant,
  toStringOrNull(message) AS message
