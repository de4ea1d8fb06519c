// rule: citation-mismatch
// expects: A link whose text is an id leads to that record.
// why: A reader who follows it is shown another record than the one named.
// remedy: Point it at the id's home, with the id in lower case as its anchor.

// formats: epistemic_report
// severity: error
// checked: while reading
