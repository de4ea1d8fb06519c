// rule: record-removed
// expects: A snapshot has every record of the snapshot that it follows.
// why: History is only added to. A record that vanishes may have been inconvenient.
// remedy: Export the record again. If it was wrong, add one that says so.

// formats: capability_epistemics/v1, personal_history/v1, personal_legend/v1,
//   personal_legend_set/v1, achievement_families/v1, capability_catalog/v1
// needs: predecessor
// severity: error
MATCH (earlier:Record {snapshot: $predecessor})
USING INDEX SEEK earlier:Record(snapshot)
WHERE earlier:Evidence|Claim|Evaluation|Achievement|Milestone|Legend
OPTIONAL MATCH (record:Record {key: $snapshot + right(earlier.key, 32)})
WITH earlier, record
WHERE record.hash IS NULL
RETURN earlier AS record, [] AS related,
  'The ' + earlier.kind + ' ' + earlier.id
    + ' was in the snapshot that this one follows, and is gone.' AS message;
