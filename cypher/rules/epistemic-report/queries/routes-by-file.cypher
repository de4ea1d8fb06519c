// Which files do several routes rest on?
MATCH (route:Record:Route {snapshot: $snapshot})-[:SOURCED_FROM]->(file)
USING INDEX SEEK route:Record(snapshot)
WITH file, collect(DISTINCT route) AS routes
WHERE size(routes) > 1
RETURN file, routes
ORDER BY size(routes) DESC, file.id
