// rule: history-mismatch
// expects: A record's state and confidence are those of the last entry in its history.
// why: They were changed without a trace of who did so, or why.
// remedy: Validate the record again through MCMA.

// formats: mcma_library
// severity: error
// checked: while reading
