// rule: self-derivation

// formats: epistemic_report
// severity: error
// checked: by the common query
