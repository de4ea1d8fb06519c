// rule: time-order
// expects: Nothing ends, is observed or is used before it has begun, or after it has ceased.
// why: A time or a clock is wrong, or the statement is about something else.
// remedy: Check the times and their zones. In a recall trace, give the clocks' uncertainty.

// formats: stemma_recall_trace/v1, prov_json
// severity: warning
// checked: while reading
