// rule: derivation-cycle

// formats: lwc_wiki
// kinds: event
// severity: error
// checked: by the common query
