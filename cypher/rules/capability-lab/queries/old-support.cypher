// Which evaluations lean on support that was over half a year old?
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})
USING INDEX SEEK evaluation:Record(snapshot)
MATCH (evaluation)-[:ASSESSES {bearing: 'supports'}]->(evidence)
WHERE evidence.occurredAt < evaluation.recordedAt - duration('P6M')
RETURN evaluation, evidence, duration.inDays(evidence.occurredAt, evaluation.recordedAt).days AS days
ORDER BY days DESC, evidence.id
