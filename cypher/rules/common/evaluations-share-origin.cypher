// rule: evaluations-share-origin
// expects: A claim's evaluations do not trace back to one origin.
// why: Three evaluators who read the same record are not three confirmations.
// remedy: Look at which evaluations share an origin, and weigh each such group as one.

// requires: sharing
// The import counts a claim's evaluations, and marks those that share an origin.
MATCH (claim:Record {snapshot: $snapshot})
USING INDEX SEEK claim:Record(snapshot)
WHERE claim.sharing = 'evaluations'
RETURN claim AS record,
  [(claim)<-[:{{claims}} {sharedOrigin: 'evaluations'}]-(evaluation) | evaluation] AS related,
  claim.grouping AS variant, claim.sharingSentence AS message;
