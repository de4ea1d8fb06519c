// One batch of records of one label. The ids spare the links an index lookup, and are numbers: an
// element id would take ten times the memory.
UNWIND $rows AS row
CREATE (record:Record:{{label}})
SET record = row
RETURN collect(id(record)) AS nodes
