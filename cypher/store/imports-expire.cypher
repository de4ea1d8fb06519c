// The status of a background import may quote the files that it refused, so it is not kept long.
MATCH (import:Import)
WHERE import.heartbeat < datetime() - duration('PT1H')
DELETE import
