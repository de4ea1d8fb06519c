// rule: derivation-cycle

// formats: epistemic_report
// severity: error
// checked: by the common query
