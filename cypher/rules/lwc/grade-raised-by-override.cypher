// rule: grade-raised-by-override
// expects: A learner's override does not raise the first grade.
// why: lwc records it with full confidence, and does not record who made it.
// remedy: Have someone else look at the response.

// formats: lwc_practice
// severity: warning
// checked: while reading
