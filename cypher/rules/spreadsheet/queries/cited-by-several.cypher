// Which sources are cited or included by several items?
MATCH (item:Record:Item {snapshot: $snapshot})-[:DERIVED_FROM]->(source)
USING INDEX SEEK item:Record(snapshot)
WITH source, collect(item) AS items
WHERE size(items) > 1
RETURN source, items
ORDER BY size(items) DESC, source.id
