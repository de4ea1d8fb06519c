// rule: derivation-cycle

// formats: capability_epistemics/v1
// severity: error
// checked: by the common query
