// Every record that can be a conclusion, a member or an origin, with the links between them.
// In an order that every import of the same files has, since answers that are cut follow it.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WITH record ORDER BY record.key
WITH record, record.kind IN $conclusions OR record:Claim AS concludes
RETURN record.kind AS kind, record.id AS id, record.subject AS subject,
  record.evidenceKind AS sort,
  CASE WHEN concludes AND (NOT record:Placeholder OR EXISTS { (record)-->() })
    THEN record {.title, .conclusion, .policy, .evaluator, .concept} END AS conclusion,
  [(record)-[link:{{origins}}|{{members}}|EVALUATES]->(target) |
    target {.kind, .id, type: type(link), bearing: link.bearing, member: link.member}] AS links
