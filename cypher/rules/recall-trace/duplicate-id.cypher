// rule: duplicate-id

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
