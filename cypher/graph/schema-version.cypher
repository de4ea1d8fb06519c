// The format version of this store; 0 for an empty one.
MATCH (schema:StemmaSchema)
RETURN coalesce(max(schema.version), 0) AS version
