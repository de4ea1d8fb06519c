// rule: unresolved-reference
// expects: What the files refer to, they also describe.
// why: The format allows such a reference, but nothing is known of its target, so tracing stops
//   there.
// remedy: Import the file that has the record along with these, if there is one.
