// rule: circular-support

// formats: spreadsheet, item_sheet
// severity: warning
// checked: by the common query
