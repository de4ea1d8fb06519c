// Locks what seems abandoned. staging-take-stale then looks again, and cannot be overtaken.
MATCH (staging:Staging)
WHERE staging.heartbeat <= datetime() - $patience AND NOT staging.key IN $held
SET staging.heartbeat = staging.heartbeat
