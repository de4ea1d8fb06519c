UNWIND $rows AS row
CREATE (finding:Finding)
SET finding = row
