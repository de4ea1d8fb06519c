// Which evidence is offered in support of several claims?
MATCH (evidence:Record:Evidence {snapshot: $snapshot})
USING INDEX SEEK evidence:Record(snapshot)
MATCH (evidence)<-[:ASSESSES {bearing: 'supports'}]-()-[:EVALUATES]->(claim)
WITH evidence, collect(DISTINCT claim) AS claims
WHERE size(claims) > 1
RETURN evidence, claims
ORDER BY size(claims) DESC, evidence.id
