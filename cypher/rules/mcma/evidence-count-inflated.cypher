// rule: evidence-count-inflated
// expects: A reusable record's evidence count is no greater than its number of origins.
// why: MCMA counts every entry, the owner's stamps and repeats of one source included.
// remedy: Go by the origins, and not by the count.

// formats: mcma_library
// severity: warning
// requires: Knowledge
MATCH (record:Record:Knowledge {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.state IN ['supported', 'verified']
  AND record.evidenceCount >= 2 AND record.evidenceCount > record.origins
RETURN record, [] AS related,
  '“' + record.caption + '” counts ' + record.evidenceCount + ' pieces of evidence, and reaches '
    + record.origins + CASE record.origins WHEN 1 THEN ' origin.' ELSE ' origins.' END AS message;
