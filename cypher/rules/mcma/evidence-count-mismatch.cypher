// rule: evidence-count-mismatch
// expects: A knowledge record's evidence count is the length of its provenance.
// why: MCMA keeps the two equal and raises an error if they differ, so something else has changed
//   the record.
// remedy: Restore the record, or capture its question again.

// formats: mcma_library
// severity: error
// checked: while reading
