// rule: conflicting-statements
// expects: Statements about one activity, generation, start or other relation agree.
// why: PROV merges them into one, and these cannot be merged.
// remedy: Correct one, or give each its own id if they are about different things.

// formats: prov_json, prov_o
// severity: error
// checked: while reading
