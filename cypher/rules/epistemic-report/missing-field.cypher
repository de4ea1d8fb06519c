// rule: missing-field

// formats: epistemic_report
// severity: error
// checked: while reading
