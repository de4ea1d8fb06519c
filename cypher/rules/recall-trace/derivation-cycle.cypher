// rule: derivation-cycle

// formats: stemma_recall_trace/v1
// severity: error
// checked: by the common query
