// rule: shared-origin

// formats: spreadsheet, item_sheet, reference_list
// severity: warning
// checked: by the common query
