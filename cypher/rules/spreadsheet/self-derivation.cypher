// rule: self-derivation

// formats: spreadsheet, item_sheet, reference_list
// severity: error
// checked: by the common query
