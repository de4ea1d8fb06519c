// Which evaluations assess a record together with its own parent?
MATCH (evaluation:Record:Evaluation {snapshot: $snapshot})-[:ASSESSES]->(copy)
USING INDEX SEEK evaluation:Record(snapshot)
MATCH (copy)-[:DERIVED_FROM]->(original)<-[:ASSESSES]-(evaluation)
RETURN evaluation, copy, original
ORDER BY evaluation.id, copy.id
