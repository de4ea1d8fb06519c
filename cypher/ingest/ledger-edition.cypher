OPTIONAL MATCH (store:Store {name: $store})
RETURN coalesce(store.cleared, 0) AS cleared, coalesce(store.corrected, 0) AS corrected
