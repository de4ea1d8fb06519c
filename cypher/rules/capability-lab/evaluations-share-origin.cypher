// rule: evaluations-share-origin

// formats: capability_epistemics/v1
// severity: note
// checked: by the common query
