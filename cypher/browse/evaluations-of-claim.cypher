MATCH (:Record {key: $record})<-[:EVALUATES]-(evaluation)
RETURN evaluation.kind AS kind, evaluation.id AS id
ORDER BY id
