// rule: missing-field
// expects: A record has every field that its format requires.
// why: What is left out cannot be told from what was overlooked, and the checks that read it pass
//   it by.
// remedy: Add the field. Where the format has a way to say that a value is unknown, use that.
