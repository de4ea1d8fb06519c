// Locks what seems abandoned. staging-take-stale then looks again, and cannot be overtaken.
MATCH (staging:Staging)
WHERE staging.heartbeat <= datetime() - $patience
SET staging.heartbeat = staging.heartbeat
