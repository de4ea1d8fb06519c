MATCH (:Record {key: $record})-[citation:CITES]->(cited)
RETURN citation.entry AS entry, cited.kind AS kind, cited.id AS id, cited.missing AS missing
ORDER BY entry, kind, id
