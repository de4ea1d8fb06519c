// The first few of a claim's evaluations, the earliest first.
MATCH (:Record {key: $record})<-[:EVALUATES]-(evaluation)
WITH evaluation ORDER BY evaluation.recordedAt, evaluation.id
WITH collect(evaluation) AS evaluations
RETURN size(evaluations) AS total,
  [evaluation IN evaluations[..$limit] | evaluation {.body}] AS items
