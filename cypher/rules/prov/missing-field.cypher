// rule: missing-field

// formats: prov_json
// severity: error
// checked: while reading
