// rule: verified-without-evidence
// expects: A reusable record reaches a source outside the library.
// why: Verified may mean only that the owner saved or approved it.
// remedy: Nothing, if the owner is the authority on it. Otherwise validate it with a source.

// formats: mcma_library
// severity: note
// requires: Knowledge
MATCH (record:Record:Knowledge {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.state IN ['supported', 'verified']
  AND NOT 'outside_source' IN record.originKinds
RETURN record, [] AS related,
  '“' + record.caption + '” is ' + record.state
    + ', and reaches no source outside the library.' AS message;
