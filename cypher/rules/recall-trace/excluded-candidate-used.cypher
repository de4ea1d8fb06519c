// rule: excluded-candidate-used
// expects: A candidate that was excluded goes no further.
// why: Either the exclusion was not enforced, or the trace is wrong.
// remedy: Find out which, and correct the event or the filter.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
