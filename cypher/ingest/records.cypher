// One batch of records of one label. The element ids spare the links an index lookup.
UNWIND $rows AS row
CREATE (record:Record:{{label}})
SET record = row
RETURN collect(elementId(record)) AS nodes
