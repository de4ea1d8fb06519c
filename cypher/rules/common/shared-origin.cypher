// rule: shared-origin
// expects: The records that are offered as support do not trace back to one origin.
// why: Five copies of one observation are one observation. Sharing an origin is allowed, but
//   counting the records overstates the support.
// remedy: Look at the groups and their paths, and weigh each group as one line.

// severity: note
// The import marks the links to members that share an origin, and says what that comes to. This
// check finds every such conclusion. A family may add one that raises the severity of some.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing IS NOT NULL
WITH record, CASE record.sharing WHEN 'across_sides' THEN 'other' ELSE 'same_side' END AS mark
RETURN record, [(record)-[{sharedOrigin: mark}]->(member) | member] AS related,
  [(record)-[{sharedContent: true}]->(member) | member] AS keyedBy,
  record.sharingSentence AS message;
