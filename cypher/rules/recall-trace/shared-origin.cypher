// rule: shared-origin

// formats: stemma_recall_trace/v1
// severity: warning
// checked: by the common query
