// rule: unproven-inclusion
// expects: What an output cites was shown to be included for it.
// why: A model can cite what it never saw.
// remedy: Record the inclusion, if it was observed.

// formats: stemma_recall_trace/v1
// severity: warning
// checked: while reading
