// rule: legend-without-entries
// expects: A legend has at least one entry.
// why: Its title and summary would rest on nothing.
// remedy: Add entries, or remove the legend.

// formats: personal_legend/v1, personal_legend_set/v1
// severity: error
// requires: Legend, entries
MATCH (legend:Record:Legend {snapshot: $snapshot, entries: 0})
USING INDEX SEEK legend:Record(snapshot)
RETURN legend AS record, [] AS related, legend.id + ' has no entries.' AS message;
