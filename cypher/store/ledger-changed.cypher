// Files that were checked against the ledger before are now checked anew.
MATCH (store:Store {name: $store})
SET store.corrected = coalesce(store.corrected, 0) + 1
