// rule: specialization-cycle

// formats: capability_catalog/v1
// severity: error
// checked: by the common query
