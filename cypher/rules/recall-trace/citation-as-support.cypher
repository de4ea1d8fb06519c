// rule: citation-as-support
// expects: A claim of support names its grounding.
// why: That an answer cites a passage does not show that the passage says so.
// remedy: Add grounding_ref, or record a citation.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
