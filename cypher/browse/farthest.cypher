// The record that is most steps away from one, and how many.
MATCH path = (:Record {key: $record}){{against}}-[:{{types}}*0..]-{{along}}(record)
WITH record, min(length(path)) AS steps
ORDER BY steps DESC, record.key LIMIT 1
RETURN record.kind AS kind, record.id AS id, steps
