// A cycle is one finding, held by the member that the others name as their component.
MATCH (record:Record {key: $record})
CALL (record) {
  MATCH (finding:Finding {record: record.key})
  RETURN finding
  UNION
  UNWIND [record.component, record.supportComponent] AS first
  MATCH (finding:Finding {record: first})
  WHERE finding.pathIds IS NOT NULL
  RETURN finding
}
RETURN properties(finding) AS finding
ORDER BY finding.position
