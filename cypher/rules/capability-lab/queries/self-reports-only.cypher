// Which supported conclusions have nothing but self-reports for them?
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot, conclusion: 'supported'})
USING INDEX SEEK evaluation:Record(snapshot)
MATCH (evaluation)-[:ASSESSES {bearing: 'supports'}]->(evidence)
WITH evaluation, collect(evidence) AS supports
WHERE all(evidence IN supports WHERE evidence.evidenceKind = 'self_report')
RETURN evaluation, supports
ORDER BY evaluation.id
