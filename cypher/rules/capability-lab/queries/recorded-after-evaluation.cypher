// Which evidence was written down only after it had been assessed?
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:ASSESSES]->(evidence)
USING INDEX SEEK evaluation:Record(snapshot)
WHERE evidence.recordedAt > evaluation.recordedAt
RETURN evaluation, evidence, duration.inDays(evaluation.recordedAt, evidence.recordedAt).days AS days
ORDER BY days DESC, evidence.id
