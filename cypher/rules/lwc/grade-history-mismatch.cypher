// rule: grade-history-mismatch
// expects: A grade's history has every revision, and ends on the grade as it stands.
// why: The grade was changed without a trace.
// remedy: Restore a backup of the Practice store.

// formats: lwc_practice
// severity: error
// checked: while reading
