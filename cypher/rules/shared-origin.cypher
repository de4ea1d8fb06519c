// rule: shared-origin
// expects: The records that are offered as support do not trace back to one origin.
// why: Five copies of one observation are one observation. Sharing an origin is allowed, but
//   counting the records overstates the support.
// remedy: Look at the groups and their paths, and weigh each group as one line.

// formats: capability_epistemics/v1, spreadsheet
// severity: warning
// The import counts the members of each side, and marks the assessments that share an origin.
MATCH (evaluation:Record {snapshot: $snapshot})
USING INDEX SEEK evaluation:Record(snapshot)
WHERE evaluation.membersAtMost IS NOT NULL
MATCH (evaluation)-[assessment:ASSESSES {sharedOrigin: 'same_side'}]->(member)
WITH DISTINCT evaluation, assessment.bearing AS side, member ORDER BY member.id
WITH evaluation, side, collect(member) AS members, evaluation[side + 'AtMost'] AS atMost
WITH evaluation, side, members, atMost,
  [each IN [evaluation] + members[..5] | coalesce('“' + each.caption + '”', each.id)] AS names
RETURN evaluation AS record, members AS related,
  'The ' + evaluation[side] + CASE side WHEN 'supports' THEN ' supporting' ELSE ' contradicting' END
    + ' records of ' + names[0] + ' count as at most ' + atMost
    + CASE atMost WHEN 1 THEN ' line' ELSE ' separate lines' END + ': '
    + reduce(text = names[1], name IN names[2..] | text + ', ' + name)
    + CASE WHEN size(members) > 5 THEN ' and ' + (size(members) - 5) + ' more' ELSE '' END
    + ' share origins.' AS message;

// formats: capability_epistemics/v1
// severity: note
// With the label Evaluation, Neo4j would scan every snapshot's evaluations, hint or no hint.
MATCH (evaluation:Record {snapshot: $snapshot})
USING INDEX SEEK evaluation:Record(snapshot)
WHERE evaluation.membersAtMost IS NOT NULL
  AND evaluation.supportsAtMost IS NULL AND evaluation.contradictsAtMost IS NULL
MATCH (evaluation)-[:ASSESSES {sharedOrigin: 'other'}]->(member)
WITH DISTINCT evaluation, member ORDER BY member.id
WITH evaluation, collect(member) AS members
RETURN evaluation AS record, members AS related,
  'In ' + evaluation.id + ', '
    + reduce(ids = members[0].id, member IN members[1..5] | ids + ', ' + member.id)
    + CASE WHEN size(members) > 5 THEN ' and ' + (size(members) - 5) + ' more' ELSE '' END
    + ' share origins, though no two that do both support or both contradict.' AS message;

// formats: stemma_recall_trace/v1, mcma_library, lwc_wiki, prov_json
// severity: warning
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.membersAtMost IS NOT NULL
MATCH (record)-[link]->(member)
WHERE link.sharedOrigin IS NOT NULL
WITH record, collect(DISTINCT member) AS members
RETURN record, members AS related,
  'The ' + record.kind + ' “' + record.caption + '” rests on ' + record.members
    + ' pieces of support that count as at most ' + record.membersAtMost
    + CASE record.membersAtMost WHEN 1 THEN ' line.' ELSE ' separate lines.' END AS message;

// formats: epistemic_report
// severity: warning
MATCH (record:Record {snapshot: $snapshot, kind: 'claim'})-[:BASED_ON]->(route)
USING INDEX SEEK record:Record(snapshot)
WITH record, collect(DISTINCT route) AS routes
WHERE size(routes) > 1
  AND all(route IN routes WHERE COUNT { (route)-[:SOURCED_FROM]->() } = 1)
UNWIND routes AS route
MATCH (route)-[:SOURCED_FROM]->(file)
WITH record, routes, collect(DISTINCT file) AS files
WHERE size(files) = 1
RETURN record, routes AS related,
  'All ' + size(routes) + ' routes that support ' + record.id + ' rest on one file, ' + files[0].id
    + '.' AS message;
