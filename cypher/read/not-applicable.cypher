// For the reviews among some records: the studies that came too late, and whether any is included.
UNWIND $records AS key
MATCH (record:Record {key: key})
WHERE record.includesNothing IS NOT NULL
RETURN record.kind AS kind, record.id AS id, record.notApplicable AS ids,
  record.includesNothing AS empty
