// The entries go when the marker is purged, so a sweeper finishes a clearing that was cut short.
MATCH (staging:Staging {key: $snapshot})
MATCH (store:Store {name: $store})
SET store.cleared = coalesce(store.cleared, 0) + 1, staging.clearing = true
