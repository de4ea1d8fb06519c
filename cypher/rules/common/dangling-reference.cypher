// rule: dangling-reference
// expects: Every record that is referred to is in the snapshot.
// why: What rests on an absent record cannot be traced or checked.
// remedy: Add the missing record to the export, or correct the id.
