// rule: shared-origin

// formats: mcma_library
// severity: warning
// checked: by the common query
