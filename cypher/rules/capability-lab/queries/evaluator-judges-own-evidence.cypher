// Where does an evaluator assess evidence that is put down to them?
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:ASSESSES]->(evidence)
USING INDEX SEEK evaluation:Record(snapshot)
MATCH (evidence)-[:ATTRIBUTED_TO]->(agent)
WHERE agent.id = evaluation.evaluator
RETURN evaluation, evidence, agent
ORDER BY evaluation.id, evidence.id
