// rule: self-derivation

// formats: spreadsheet
// severity: error
// checked: by the common query
