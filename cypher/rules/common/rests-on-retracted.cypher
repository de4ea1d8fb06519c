// rule: rests-on-retracted
// expects: No conclusion rests on a record that its files mark as retracted or, in a memory
//   library, as disputed or deleted.
// why: A retraction is not passed on to what was built on it. A retracted paper stays in the
//   reviews that included it.
// remedy: See whether the conclusion holds without that record. Give it other evidence, or retract
//   it too.
