// rule: event-time-mismatch
// expects: An activity's start and end times are those of its start and end relations.
// why: PROV requires them to be equal. Workflow engines often read the clock twice.
// remedy: If the difference is tiny, nothing. Otherwise correct one of them.

// formats: prov_json, prov_o
// severity: warning
// checked: while reading
