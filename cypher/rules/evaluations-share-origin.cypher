// rule: evaluations-share-origin
// expects: A claim's evaluations do not trace back to one origin.
// why: Three evaluators who read the same record are not three confirmations.
// remedy: Look at which evaluations share an origin, and weigh each such group as one.

// formats: capability_epistemics/v1
// severity: note
// The import counts a claim's evaluations, and marks those that share an origin.
MATCH (claim:Record:Claim {snapshot: $snapshot})
USING INDEX SEEK claim:Record(snapshot)
WHERE claim.evaluationsAtMost IS NOT NULL
MATCH (claim)<-[:EVALUATES {sharedOrigin: 'other'}]-(evaluation)
WITH claim, evaluation ORDER BY evaluation.id
WITH claim, collect(evaluation) AS sharing
RETURN claim AS record, sharing AS related,
  'The ' + claim.evaluations + ' evaluations of ' + claim.id + ' count as at most '
    + claim.evaluationsAtMost
    + CASE claim.evaluationsAtMost WHEN 1 THEN ' line' ELSE ' separate lines' END + ': '
    + reduce(ids = sharing[0].id, each IN sharing[1..5] | ids + ', ' + each.id)
    + CASE WHEN size(sharing) > 5 THEN ' and ' + (size(sharing) - 5) + ' more' ELSE '' END
    + ' share origins.' AS message;
