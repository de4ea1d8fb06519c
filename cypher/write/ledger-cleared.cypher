MATCH (store:Store {name: $store})
SET store.cleared = coalesce(store.cleared, 0) + 1
