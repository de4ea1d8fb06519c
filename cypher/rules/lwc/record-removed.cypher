// rule: record-removed

// formats: lwc_wiki, lwc_practice
// needs: predecessor
// severity: warning
// checked: by the common query
