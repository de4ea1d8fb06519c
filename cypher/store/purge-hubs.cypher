// A record's links go in the transaction that deletes it, and one record may have millions.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE COUNT { (record)--() } > 1000
MATCH (record)-[link]-()
WITH DISTINCT link
CALL (link) { DELETE link } IN TRANSACTIONS OF 1000 ROWS
