// rule: record-removed

// formats: mcma_library
// needs: predecessor
// severity: warning
// checked: by the common query
