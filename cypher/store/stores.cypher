MATCH (store:Store)
RETURN store.name AS name
ORDER BY name
