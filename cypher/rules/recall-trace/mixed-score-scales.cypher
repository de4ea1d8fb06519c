// rule: mixed-score-scales
// expects: The scores of one ranking are of one kind, scale and direction.
// why: A distance and a BM25 score cannot be compared.
// remedy: Rank each in its own stage, and record the fusion as another.

// formats: stemma_recall_trace/v1
// severity: warning
// checked: while reading
