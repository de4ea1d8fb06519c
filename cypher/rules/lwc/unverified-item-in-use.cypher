// rule: unverified-item-in-use
// expects: Banks and papers hold only verified revisions of items.
// why: A learner is graded against a key whose source was never looked up.
// remedy: Verify the item, or take it out.

// formats: lwc_practice
// severity: error
// checked: while reading
