// rule: false-empty-result
// expects: Only a recall that succeeded says that there was nothing to find.
// why: An agent that takes a failed search for an empty one concludes that it never knew.
// remedy: Give the count as unknown, or the empty result as unverified.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
