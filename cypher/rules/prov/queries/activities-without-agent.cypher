// For which activities is no agent responsible?
MATCH (activity:Record:Activity {snapshot: $snapshot})
USING INDEX SEEK activity:Record(snapshot)
WHERE NOT EXISTS { (activity)-[:ATTRIBUTED_TO]->() }
RETURN activity
ORDER BY activity.id
