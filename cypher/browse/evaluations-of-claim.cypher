MATCH (:Record {key: $record})<-[:{{claims}}]-(evaluation)
RETURN evaluation.kind AS kind, evaluation.id AS id
ORDER BY id
