// rule: objective-score-mismatch
// expects: A deterministic grade gives full points for a response that equals the key, and else
//   none.
// why: lwc would not have given this score, so the grade, the response or the key was changed.
// remedy: Grade the response again.

// formats: lwc_practice
// severity: error
// checked: while reading
