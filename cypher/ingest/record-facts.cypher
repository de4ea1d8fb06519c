// Adds what could be known only once every record had been read.
UNWIND $rows AS row
MATCH (record) WHERE id(record) = row[0] AND record.snapshot = $snapshot
SET record += row[1]
