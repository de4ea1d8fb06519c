// rule: stale-cache-authority
// expects: A cached result is authorized anew for the recall that it serves.
// why: Permission may have been withdrawn since the cache was filled.
// remedy: Check again when serving from the cache, and record that check for the stage.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
