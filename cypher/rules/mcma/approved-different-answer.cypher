// rule: approved-different-answer
// expects: Approving an interaction verifies the answer that the owner saw.
// why: MCMA keeps an existing answer, so the approval of one text is stamped on another.
// remedy: Compare the two answers, and edit or retract the stored one.

// formats: mcma_library
// severity: warning
// requires: Knowledge, REFERS_TO, Interaction, route, answerHash
MATCH (record:Record:Knowledge {snapshot: $snapshot})-[:REFERS_TO {kind: 'approved with'}]->(interaction:Interaction)
USING INDEX SEEK record:Record(snapshot)
WHERE interaction.route = 'provider' AND interaction.answerHash <> record.answerHash
RETURN record, [interaction] AS related,
  '“' + record.caption
    + '” was verified by the approval of an interaction that gave another answer.' AS message;
