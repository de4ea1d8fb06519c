// Times come from the database, so that the clocks of several importers need not agree.
MATCH (staging:Staging {key: $snapshot})
SET staging.heartbeat = datetime()
