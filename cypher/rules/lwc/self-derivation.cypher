// rule: self-derivation

// formats: lwc_wiki
// severity: error
// checked: by the common query
