// rule: layer-invalid-derivation

// formats: lwc_practice
// severity: error
// checked: while reading
