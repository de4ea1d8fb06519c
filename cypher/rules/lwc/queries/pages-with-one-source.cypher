// Which pages cite a single source?
MATCH (page:Record:Page {snapshot: $snapshot})-[:DERIVED_FROM]->(source:Source)
USING INDEX SEEK page:Record(snapshot)
WITH page, collect(DISTINCT source) AS sources
WHERE size(sources) = 1
RETURN page, sources[0] AS source
ORDER BY page.id
