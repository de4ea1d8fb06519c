// Which supported conclusions have only support of low or unassessed reliability?
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot, conclusion: 'supported'})
USING INDEX SEEK evaluation:Record(snapshot)
MATCH (evaluation)-[assessment:ASSESSES {bearing: 'supports'}]->()
WITH evaluation, collect(assessment.reliability) AS reliabilities
WHERE all(reliability IN reliabilities WHERE reliability IN ['low', 'unassessed'])
RETURN evaluation, reliabilities
ORDER BY evaluation.id
