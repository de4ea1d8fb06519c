// rule: record-removed

// formats: spreadsheet, item_sheet, reference_list
// needs: predecessor
// severity: warning
// checked: by the common query
