// rule: rewrite-changed-numbers
// expects: A model's rewrite of a memory has the numbers that the owner gave.
// why: The rewrite is saved as verified, and no one compares it with the original.
// remedy: Compare the two, and update the memory if the meaning changed.

// formats: mcma_library
// severity: warning
// checked: while reading
