// The records one link away from each of some records, in one direction.
UNWIND $records AS key
MATCH (record:Record {key: key})
CALL (record) {
  MATCH (record){{against}}-[link:{{types}}]-{{along}}(next)
  RETURN collect(next.kind) AS kinds, collect(next.id) AS ids,
    collect(link.sharedOrigin IS NOT NULL) AS sharing,
    collect(EXISTS { (:Finding {record: next.key}) }) AS withFindings
}
RETURN record.kind AS kind, record.id AS id, kinds, ids, sharing, withFindings
