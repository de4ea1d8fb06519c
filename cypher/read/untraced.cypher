// How many of some records hide what lies behind them. That an activity generated a record does not
// say which of its inputs the record derives from.
UNWIND $records AS key
MATCH (record:Record {key: key})
WITH record, EXISTS { (record)-[:{{origins}}]->() } AS traced
RETURN count(CASE WHEN NOT traced THEN record.missing END) AS missing,
  count(CASE WHEN NOT traced AND EXISTS { (record)-[:GENERATED_BY]->() } THEN 1 END) AS generated
