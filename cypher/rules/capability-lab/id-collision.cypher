// rule: id-collision
// expects: Achievements, milestones and legends do not share an id.
// why: Whoever reads only the id cannot tell which of them is meant.
// remedy: Give one of them another id.

// formats: personal_history/v1
// severity: error
MATCH (event:Record {snapshot: $snapshot})
USING INDEX SEEK event:Record(snapshot)
WHERE event:Achievement OR event:Milestone
WITH event.id AS id, collect(event) AS namesakes
WHERE size(namesakes) > 1
UNWIND namesakes AS record
RETURN record, [other IN namesakes WHERE other <> record] AS related,
  'An achievement and a milestone both have the id ' + id + '.' AS message;

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record:Achievement OR record:Milestone OR record:Legend
WITH record.id AS id, collect(record) AS namesakes
UNWIND [each IN namesakes WHERE each:Legend] AS legend
UNWIND [each IN namesakes WHERE NOT each:Legend] AS event
RETURN legend AS record, [event] AS related,
  'The legend ' + id + ' has the id of the ' + event.kind + ' ' + event.id + '.' AS message;
