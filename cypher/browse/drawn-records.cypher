// What a card shows of each of some records. A loop's links are marked by their own properties.
UNWIND $records AS key
MATCH (record:Record {key: key})
RETURN record.kind AS kind, record.id AS id, record.recordedAt AS recordedAt, record.date AS date,
  COLLECT {
    MATCH (finding:Finding {record: key})
    WITH finding, finding.pathIds IS NULL
      AND (finding.severity = 'error' OR finding.rule IN $linkRules) AS blamesLinks
    RETURN finding {
      .rule, .severity,
      kinds: CASE WHEN blamesLinks THEN finding.relatedKinds END,
      ids: CASE WHEN blamesLinks THEN finding.relatedIds END
    } ORDER BY finding.position
  } AS findings
