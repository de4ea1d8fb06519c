// rule: derivation-cycle

// formats: spreadsheet
// severity: error
// checked: by the common query
