// rule: misplaced-declaration
// expects: A record is declared in the member that its prefix points to.
// why: Readers look for it there, and its owner is unclear.
// remedy: Move the declaration, or change its prefix.

// formats: epistemic_report
// severity: error
// checked: while reading
