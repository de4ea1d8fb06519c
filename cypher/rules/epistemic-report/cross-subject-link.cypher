// rule: cross-subject-link

// formats: epistemic_report
// severity: error
// checked: while reading
