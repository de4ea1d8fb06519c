// rule: score-as-evidence
// expects: A ranking score is not offered as evidence of use, of permission or of quality.
// why: A score says how well an item matched a query, and nothing of what was done with it.
// remedy: Name what was observed, or give the class as unknown.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
