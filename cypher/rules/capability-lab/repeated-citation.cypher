// rule: repeated-citation
// expects: A legend cites each record in one entry only.
// why: Told twice, one event reads as two.
// remedy: Merge the entries, or drop one citation.

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
// requires: Legend, CITES
MATCH (legend:Record:Legend {snapshot: $snapshot})-[:CITES]->(cited)
USING INDEX SEEK legend:Record(snapshot)
WITH legend, cited, count(*) AS times
WHERE times > 1
RETURN legend AS record, [cited] AS related,
  legend.id + ' cites ' + cited.id + ' in ' + times + ' entries.' AS message;
