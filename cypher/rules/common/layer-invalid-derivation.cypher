// rule: layer-invalid-derivation
// expects: A record derives only from the kinds that its format allows, such as evidence from
//   evidence and not from a claim.
// why: A claim or a summary is an interpretation. Fed back in as a source it ends up supporting
//   itself, and a source of the wrong kind escapes the checks made for it.
// remedy: Name a source of the right kind. To bring in an outside assertion, record it as evidence
//   and name whoever made it as its source.
