// rule: circular-support

// formats: spreadsheet
// severity: warning
// checked: by the common query
