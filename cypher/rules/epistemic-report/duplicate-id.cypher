// rule: duplicate-id

// formats: epistemic_report
// severity: error
// checked: while reading
