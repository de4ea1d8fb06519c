// A page of achievements and milestones, in the order in which they happened.
MATCH (event:Record {snapshot: $snapshot})
USING INDEX SEEK event:Record(snapshot)
WHERE (event:Achievement OR event:Milestone)
  AND ($subject IS NULL OR event.subject = $subject)
  AND ($only IS NULL OR event.key IN $only)
  AND NOT event.key IN $except
WITH event ORDER BY event.occurredAt, event.kind, event.id
WITH collect(event) AS events
RETURN size(events) AS total,
  [event IN events[$offset..$offset + $limit] | event {
    .kind, .id, .body, .startedAt, .occurredAt, .recordedAt,
    family: [(event)-[:INSTANCE_OF]->(family) | family.title][0],
    basis: [(event)-[:BASED_ON|SOURCED_FROM]->(basis) |
      basis {.kind, .id, .missing}],
    faults: COLLECT {
      MATCH (finding:Finding {record: event.key}) RETURN finding.rule ORDER BY finding.position
    }
  }] AS items
