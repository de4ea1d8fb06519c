// Adds what could be known only once every record had been read. It is guarded as the links are.
MATCH (:Staging {key: $snapshot, discarded: false})
UNWIND $rows AS row
MATCH (record) WHERE elementId(record) = row[0]
SET record += row[1]
