// rule: conflicting-duplicate
// expects: Entries that are one delivery have one content.
// why: What is believed then depends on which copy arrived first.
// remedy: Issue changed content as a new revision, in an envelope with a new id.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
