// Which items are offered for or against something, and cite nothing themselves?
MATCH (item:Record:Item {snapshot: $snapshot})
USING INDEX SEEK item:Record(snapshot)
WHERE EXISTS { (item)<-[:ASSESSES]-() } AND NOT EXISTS { (item)-[:DERIVED_FROM|ASSESSES]->() }
RETURN item
ORDER BY item.id
