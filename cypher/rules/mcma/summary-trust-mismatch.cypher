// rule: summary-trust-mismatch
// expects: A summary is trusted for conclusions exactly when it is active, and verified at 0.75 or
//   more.
// why: Conclusions may be drawn from a summary that has not earned it.
// remedy: Synchronize the summary with its interaction.

// formats: mcma_library
// severity: error
// checked: while reading
