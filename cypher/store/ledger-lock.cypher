// A constraint lets only one marker at a time name a ledger. It is held until the marker goes.
MATCH (staging:Staging {key: $snapshot, discarded: false})
SET staging.ledger = $ledger
RETURN true AS locked
