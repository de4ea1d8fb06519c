// rule: self-derivation

// formats: spreadsheet, item_sheet
// severity: error
// checked: by the common query
