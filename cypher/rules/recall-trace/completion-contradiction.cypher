// rule: completion-contradiction
// expects: A recall's outcome fits its authorization, its coverage and its candidates.
// why: One of the statements is false, and a reader cannot tell which.
// remedy: Correct the event with a new revision.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
