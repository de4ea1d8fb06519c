UNWIND $rows AS row
CREATE (record:{{names}})
SET record = row.properties
