// A cycle is one finding, held by the member that the others name as their component.
MATCH (record:Record {key: $record})
CALL (record) {
  MATCH (finding:Finding {record: record.key})
  RETURN finding
  UNION
  WITH record WHERE record.component IS NOT NULL
  MATCH (finding:Finding {record: record.component})
  WHERE finding.pathIds IS NOT NULL
  RETURN finding
}
RETURN properties(finding) AS finding
ORDER BY finding.position
