// rule: derivation-cycle

// formats: spreadsheet, item_sheet, reference_list
// severity: error
// checked: by the common query
