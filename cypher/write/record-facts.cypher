// Adds what could be known only once every record had been read.
UNWIND $rows AS row
MATCH (record) WHERE elementId(record) = row[0]
SET record += row[1]
