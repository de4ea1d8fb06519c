// A page of the other records that rest on one, at any depth.
MATCH (start:Record {key: $record})<-[:{{lineage}}*0..]-(record)
WITH DISTINCT start, record
WHERE record <> start
WITH record ORDER BY record.kind, record.id
WITH collect(record) AS records
RETURN size(records) AS total,
  [record IN records[$offset..$offset + $limit] |
    record {.kind, .id, .subject, .title, .missing}] AS items
