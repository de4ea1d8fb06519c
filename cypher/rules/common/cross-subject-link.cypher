// rule: cross-subject-link
// expects: A record rests only on records about the same subject: one person, tenant, course or
//   run.
// why: Otherwise what is known of one can end up counted for another, or shown to them.
// remedy: Correct the reference or the subject. Where records never change, issue the record under
//   a new id. Where a system retrieved it, filter the retrieval by user.

// severity: error
// requires: leaksTo
// Each family checks its direct links. The import follows the trail through records that have no
// subject, and notes on the last record that has one the first of another.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.leaksTo IS NOT NULL
UNWIND record.leaksTo AS key
MATCH (other:Record {key: key})
RETURN record, [other] AS related, record.leaksBehind AS variant,
  '“' + coalesce(record.caption, record.id) + '” is about ' + record.subject
    + ', yet by way of records without a subject it rests on “' + coalesce(other.caption, other.id)
    + '”, which is about ' + other.subject + '.' AS message;
