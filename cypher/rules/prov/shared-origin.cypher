// rule: shared-origin

// formats: prov_json
// severity: warning
// checked: by the common query
