// rule: verified-by-edit
// expects: An answer that was edited has evidence from after the edit.
// why: Editing marks the new answer as verified, and keeps the evidence for the old one.
// remedy: Validate the new answer with a source.

// formats: mcma_library
// severity: warning
// checked: while reading
