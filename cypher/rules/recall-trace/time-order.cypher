// rule: time-order

// formats: stemma_recall_trace/v1
// severity: warning
// checked: while reading
