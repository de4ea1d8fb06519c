// A sentence about a shared origin names that origin, which may be among what was erased.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharingSentence IS NOT NULL
CALL (record) {
  MATCH (finding:Finding {record: record.key})
  WHERE any(name IN $names WHERE finding.message CONTAINS name)
    AND finding.message CONTAINS record.sharingSentence
  SET finding.message = 'Its members shared an origin that has since been erased.'
}
REMOVE record.sharingSentence
