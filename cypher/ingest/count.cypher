MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
RETURN count(record) AS records, sum(COUNT { (record)-->() }) AS links
