// rule: derivation-cycle

// formats: prov_json
// severity: error
// checked: by the common query
