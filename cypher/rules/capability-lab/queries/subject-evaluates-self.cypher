// Where is the evaluator also the subject?
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:EVALUATES]->(claim)
USING INDEX SEEK evaluation:Record(snapshot)
WHERE evaluation.evaluator = claim.subject
RETURN evaluation, claim, evaluation.conclusion AS conclusion
ORDER BY evaluation.id
