// rule: rank-inconsistent
// expects: A ranking lists its own stage's candidates once each, in the order of their scores.
// why: Otherwise the order cannot be explained from the trace.
// remedy: Check the scores' direction, and record a reordering as a stage of its own.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
