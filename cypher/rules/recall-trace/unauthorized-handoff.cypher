// rule: unauthorized-handoff
// expects: A candidate is delivered only under a decision that allows it.
// why: An unknown or unresolved decision is no permission.
// remedy: Record the decision if there was one. If there was none, treat the delivery as an
//   incident.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
