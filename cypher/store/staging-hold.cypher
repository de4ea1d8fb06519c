// Gives a row if the key is still this holder's. The write takes the marker's lock first, so a
// sweeper has either been or must wait.
MATCH (staging:Staging {key: $snapshot})
SET staging.heartbeat = datetime()
WITH staging WHERE staging.holder = $holder AND NOT staging.discarded
RETURN true AS held
