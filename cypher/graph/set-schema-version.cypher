// Never lowers the version: another process may have migrated further meanwhile.
MERGE (schema:StemmaSchema {name: 'stemma'})
SET schema.version = CASE WHEN schema.version > $version THEN schema.version ELSE $version END
