// Stores, ledgers and journals are merged, since an earlier attempt may have written them.
UNWIND $rows AS row
MERGE (store:Store {name: row.name})
ON CREATE SET store = row
