// rule: circular-support

// formats: lwc_wiki
// severity: warning
// checked: by the common query
