CREATE (:KeptFile {snapshot: $snapshot, name: $name, byName: $byName, part: $part, bytes: $bytes})
