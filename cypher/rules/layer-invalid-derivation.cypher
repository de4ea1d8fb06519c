// rule: layer-invalid-derivation
// expects: Evidence derives only from evidence, and a claim only from claims.
// why: A claim is an interpretation. Fed back in as evidence it ends up supporting itself, and
//   evidence named in a claim's provenance escapes evaluation.
// remedy: Record an outside assertion as evidence with an actor or external record as its source.
//   Link evidence to a claim through an evaluation.

// formats: capability-lab
// severity: error
MATCH (child:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(target)
WHERE child.kind <> target.kind
RETURN child AS record, [target] AS related,
  'The ' + child.kind + ' ' + child.id + ' is derived from the ' + target.kind + ' ' + target.id
    + ', which belongs to another layer.' AS message;
