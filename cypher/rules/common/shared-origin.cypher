// rule: shared-origin
// expects: The records that are offered as support do not trace back to one origin.
// why: Five copies of one observation are one observation. Sharing an origin is allowed, but
//   counting the records overstates the support.
// remedy: Look at the groups and their paths, and weigh each group as one line.

// severity: note
// requires: sharing
// The import marks the links to members that share an origin, and says what that comes to. A family
// may raise the severity of this check, in which two on one side share.
MATCH (record:Record {snapshot: $snapshot, sharing: 'same_side'})
USING INDEX SEEK record:Record(snapshot)
RETURN record, [(record)-[{sharedOrigin: 'members'}]->(member) | member] AS related,
  record.grouping AS variant, record.sharingSentence AS message;
