// rule: shared-origin

// formats: lwc_wiki
// severity: warning
// checked: by the common query
