// rule: layer-invalid-derivation
// expects: A record derives only from the kinds that its format allows: evidence from evidence, a
//   claim from claims, a summary from an interaction, a practice item from a book or a tutor turn.
// why: A claim or a summary is an interpretation. Fed back in as a source it ends up supporting
//   itself, and a source of the wrong kind escapes the checks made for it.
// remedy: Name a source of the right kind. In Capability Lab, record an outside assertion as
//   evidence with an actor or external record as its source, and link evidence to a claim through
//   an evaluation.

// formats: capability_epistemics/v1
// severity: error
MATCH (child:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(target)
USING INDEX SEEK child:Record(snapshot)
WHERE child.kind <> target.kind
RETURN child AS record, [target] AS related,
  'The ' + child.kind + ' ' + child.id + ' is derived from the ' + target.kind + ' ' + target.id
    + ', which belongs to another layer.' AS message;

// formats: capability_epistemics/v1
// needs: personal_history/v1
// severity: error
// A history id counts under any kind of source and as a payload ref, so ids are matched as text.
CALL () {
  MATCH (holder:Record {snapshot: $snapshot})
  USING INDEX SEEK holder:Record(snapshot)
  WHERE holder:Evidence OR holder:Claim
  UNWIND [(holder)-[:DERIVED_FROM|SOURCED_FROM|ATTRIBUTED_TO]->(source) | source.id]
    + coalesce(holder.payloadRefs, []) AS id
  RETURN id, holder, null AS event
  UNION ALL
  MATCH (event:Record {snapshot: $snapshot})
  USING INDEX SEEK event:Record(snapshot)
  WHERE event:Achievement OR event:Milestone
  RETURN event.id AS id, null AS holder, event
}
WITH id, collect(holder) AS holders, collect(event) AS events
UNWIND events AS event
UNWIND holders AS record
RETURN record, [event] AS related,
  'The ' + record.kind + ' ' + record.id + ' names the ' + event.kind + ' ' + id
    + ' as a source or payload, which feeds history back into what it rests on.' AS message;

// formats: mcma_library
// severity: error
MATCH (record:Record:Summary {snapshot: $snapshot})-[:DERIVED_FROM]->(target)
USING INDEX SEEK record:Record(snapshot)
WHERE NOT target:Placeholder AND NOT target:Interaction
RETURN record, [target] AS related,
  'The summary “' + record.caption + '” is of the ' + target.kind + ' “' + target.caption
    + '”, which is no interaction.' AS message;

// formats: lwc_practice
// severity: error
// checked: while reading
