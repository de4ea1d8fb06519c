// rule: withheld-value-disclosed
// expects: A value that is withheld or restricted is not given.
// why: Even a count tells its reader that something exists.
// remedy: Replace the value by the state withheld. Stemma has not stored it.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
