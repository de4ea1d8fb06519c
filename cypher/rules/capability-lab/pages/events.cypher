// A page of a subject's achievements and milestones and of those in $also, in the order in which
// they happened.
MATCH (event:Record {snapshot: $snapshot})
USING INDEX SEEK event:Record(snapshot)
WHERE (event:Achievement OR event:Milestone)
  AND (event.subject = $subject OR event.key IN $also)
  AND NOT event.key IN $except
WITH event ORDER BY event.occurredAt, event.kind, event.id
WITH collect(event) AS events
RETURN size(events) AS total,
  [event IN events[$offset..$offset + $limit] | event {
    .kind, .id, .body, .startedAt, .occurredAt, .recordedAt,
    family: [(event)-[:INSTANCE_OF]->(family) | family.title][0],
    basis: COLLECT {
      MATCH (event)-[:BASED_ON|SOURCED_FROM]->(basis)
      RETURN basis {.kind, .id, .missing} ORDER BY basis.kind, basis.id
    },
    rulesBroken: COLLECT {
      MATCH (finding:Finding {record: event.key}) RETURN finding {.rule, .severity} ORDER BY finding.position
    }
  }] AS items
