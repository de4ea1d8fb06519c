// rule: circular-support

// formats: epistemic_report
// severity: warning
// checked: by the common query
