// rule: cross-subject-link
// expects: A record rests only on records about the same subject: one person, tenant, course or
//   run.
// why: Otherwise what is known of one can end up counted for another, or shown to them.
// remedy: Correct the reference or the subject. Where records never change, issue the record under
//   a new id.
