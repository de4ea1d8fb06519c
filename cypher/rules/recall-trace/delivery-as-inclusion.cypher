// rule: delivery-as-inclusion
// expects: Inclusion is shown by something other than the receipt of selection or delivery.
// why: What is handed to an assembler may still be cut before the model sees it.
// remedy: Name the assembler's own record of the prompt, or leave the use unknown.

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading
