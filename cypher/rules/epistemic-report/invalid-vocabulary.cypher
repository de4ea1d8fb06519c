// rule: invalid-vocabulary

// formats: epistemic_report
// severity: error
// checked: while reading
