MATCH (legend:Record:Legend {snapshot: $snapshot, subject: $subject})
USING INDEX SEEK legend:Record(snapshot)
RETURN legend.id AS id, legend.title AS title
ORDER BY id
