MATCH (import:Import)
WHERE import.heartbeat < datetime() - $retention
DELETE import
