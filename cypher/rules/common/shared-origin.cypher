// rule: shared-origin
// expects: The records that are offered as support do not trace back to one origin.
// why: Five copies of one observation are one observation. Sharing an origin is allowed, but
//   counting the records overstates the support.
// remedy: Look at the groups and their paths, and weigh each group as one line.

// severity: note
// The import marks the links to members that share an origin, and says what that comes to. This
// check finds every such conclusion. The next three only raise the severity of some.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing IS NOT NULL
WITH record, CASE record.sharing WHEN 'across_sides' THEN 'other' ELSE 'same_side' END AS mark
RETURN record, [(record)-[{sharedOrigin: mark}]->(member) | member] AS related,
  [(record)-[{sharedContent: true}]->(member) | member] AS keyedBy,
  record.sharingSentence AS message;

// formats: spreadsheet
// severity: warning
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing IS NOT NULL
RETURN record, [] AS related, record.sharingSentence AS message;

// formats: capability_epistemics/v1
// kinds: evaluation
// severity: warning
// formats: stemma_recall_trace/v1, mcma_library, lwc_wiki, prov_json
// severity: warning
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing = 'content'
RETURN record, [] AS related, record.sharingSentence AS message;

// formats: epistemic_report
// severity: warning
// All the routes that support a claim end in one file.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing = 'content' AND record.origins = 1
RETURN record, [] AS related, record.sharingSentence AS message;
