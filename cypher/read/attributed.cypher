// The records that are put down to any of some actors or systems.
UNWIND $records AS key
MATCH (:Record {key: key})<-[:ATTRIBUTED_TO]-(record)
RETURN DISTINCT record.kind AS kind, record.id AS id
