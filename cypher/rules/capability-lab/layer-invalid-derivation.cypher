// rule: layer-invalid-derivation

// formats: capability_epistemics/v1
// severity: error
// requires: DERIVED_FROM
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
