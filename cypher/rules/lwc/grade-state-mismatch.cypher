// rule: grade-state-mismatch
// expects: A grade's state follows from its method and confidence, and its score is within its
//   range.
// why: A grade that is due for review may pass for accepted.
// remedy: Grade the response again.

// formats: lwc_practice
// severity: error
// checked: while reading
