// rule: time-order

// formats: prov_json
// severity: warning
// checked: while reading
