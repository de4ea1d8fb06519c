// All records that lie in one direction from a record, and how many steps away.
MATCH path = (:Record {key: $record}){{against}}-[:{{types}}*0..]-{{along}}(next)
WITH next, min(length(path)) AS steps
RETURN collect(next.kind) AS kinds, collect(next.id) AS ids, collect(steps) AS steps,
  collect(EXISTS { (:Finding {record: next.key}) }) AS withFindings
