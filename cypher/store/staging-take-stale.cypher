// Takes over the keys whose process has died. They can no longer be published.
MATCH (staging:Staging)
WHERE staging.heartbeat <= datetime() - $patience AND NOT staging.key IN $held
SET staging.discarded = true, staging.heartbeat = datetime()
RETURN staging.key AS key
