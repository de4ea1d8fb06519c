// A constraint lets only one marker at a time name a ledger. It is held until the marker goes.
MATCH (staging:Staging {key: $snapshot})
SET staging.ledger = $ledger
