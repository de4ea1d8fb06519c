// rule: grade-on-confidence-alone
// expects: A rubric grade is accepted on more than the confidence that its grader claims.
// why: The agent that grades also states its confidence, and from 0.6 on no one reviews it.
// remedy: Sample such grades, and review them.

// formats: lwc_practice
// severity: note
// checked: while reading
