// rule: type-conflict
// expects: An id names one sort of thing.
// why: Nothing is both an entity and an activity, or both an element and a relation, and an empty
//   collection has no member.
// remedy: Check the order of the relation's arguments, or use two ids.

// formats: prov_json, prov_o
// severity: error
// checked: while reading
