// rule: record-removed

// formats: spreadsheet, item_sheet
// needs: predecessor
// severity: warning
// checked: by the common query
