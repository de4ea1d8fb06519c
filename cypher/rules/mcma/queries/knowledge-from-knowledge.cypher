// Which knowledge rests on other knowledge alone?
MATCH (knowledge:Record:Knowledge {snapshot: $snapshot})
USING INDEX SEEK knowledge:Record(snapshot)
WITH knowledge, [(knowledge)-[:DERIVED_FROM|SOURCED_FROM]->(source) | source] AS sources
WHERE sources <> [] AND all(source IN sources WHERE source:Knowledge)
RETURN knowledge, sources
ORDER BY knowledge.id
