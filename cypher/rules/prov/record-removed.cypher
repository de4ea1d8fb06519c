// rule: record-removed

// formats: prov_json
// needs: predecessor
// severity: warning
// checked: by the common query
