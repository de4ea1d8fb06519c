MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE NOT record:Placeholder
RETURN record.kind AS kind, record:OutsideSource AS outside, count(*) AS count
ORDER BY outside, count DESC, kind
