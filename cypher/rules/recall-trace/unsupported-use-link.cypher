// rule: unsupported-use-link
// expects: A claim of use says who made it, on what evidence, and of which revision of which
//   output.
// why: Without these no one can check it.
// remedy: Add them, or give the class as unknown.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
