// Records how far a background import has come, and tells it whether it is still wanted.
MATCH (import:Import {id: $id})
SET import += $changes, import.heartbeat = datetime()
RETURN import.cancelled AS cancelled
