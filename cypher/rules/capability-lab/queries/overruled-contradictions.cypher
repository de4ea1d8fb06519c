// Which contradicting evidence did a policy overrule?
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot, conflictStatus: 'resolved_by_policy'})
USING INDEX SEEK evaluation:Record(snapshot)
MATCH (evaluation)-[assessment:ASSESSES {bearing: 'contradicts'}]->(evidence)
WHERE evaluation.conclusion = 'supported'
RETURN evaluation, evaluation.policy AS policy, evidence, assessment.reliability AS reliability
ORDER BY evaluation.id, evidence.id
