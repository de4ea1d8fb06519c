// rule: intent-key-mismatch
// expects: A knowledge record's normalized question, key and reference follow from its question.
// why: Otherwise it answers another question than the one it is found by.
// remedy: Capture the question again.

// formats: mcma_library
// severity: error
// checked: while reading
