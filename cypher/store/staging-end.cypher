// The marker goes last, so that an interrupted purge is taken up again.
MATCH (staging:Staging {key: $snapshot})
DELETE staging
