// rule: record-removed

// formats: epistemic_report
// needs: predecessor
// severity: warning
// checked: by the common query
