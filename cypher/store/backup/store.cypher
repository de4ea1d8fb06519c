MATCH (store:Store {name: $store})
RETURN properties(store) AS line
