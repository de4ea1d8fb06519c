// Every finding with its record's subject. A record that is gone is looked up in the predecessor.
MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX SEEK finding:Finding(snapshot)
WITH finding ORDER BY finding.position
OPTIONAL MATCH (record:Record {key: finding.record})
OPTIONAL MATCH (earlier:Record {key: $predecessor + right(finding.record, 32)})
RETURN properties(finding) AS finding, coalesce(record.subject, earlier.subject) AS subject
