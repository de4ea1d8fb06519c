// rule: broken-revision-chain
// expects: Each later revision is a correction of the one before, with a reason and an approval.
// why: Otherwise history can be changed without anyone answering for it.
// remedy: Give occurrence_relation, prior_revision, correction_reason and approval_ref.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
