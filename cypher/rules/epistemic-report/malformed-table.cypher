// rule: malformed-table
// expects: Each of a report's table rows has a header, and as many cells as that.
// why: Columns are read by position, so every later cell would be taken for another.
// remedy: Add the missing cell, or write a literal pipe with a backslash before it.

// formats: epistemic_report
// severity: error
// checked: while reading
