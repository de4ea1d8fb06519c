// rule: invalid-tombstone
// expects: A tombstone has an erasure receipt, is under no hold, and holds nothing more than it
//   must.
// why: Otherwise it either keeps what was to be erased, or erases what was to be kept.
// remedy: Issue it again with only occurrence, the tenant, assurance and disclosure.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
