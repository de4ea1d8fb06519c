// Which supported conclusions rest on a single record?
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot, conclusion: 'supported'})
USING INDEX SEEK evaluation:Record(snapshot)
MATCH (evaluation)-[:ASSESSES {bearing: 'supports'}]->(evidence)
WITH evaluation, collect(evidence) AS supports
WHERE size(supports) = 1
RETURN evaluation, supports[0] AS evidence
ORDER BY evaluation.id
