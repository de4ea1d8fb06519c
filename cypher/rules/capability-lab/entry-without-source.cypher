// rule: entry-without-source
// expects: Each of a legend's entries cites an achievement or a milestone.
// why: A legend retells history. An entry with no source adds to it.
// remedy: Cite the record that the entry tells of, or remove the entry.

// formats: personal_legend/v1, personal_legend_set/v1
// severity: error
// requires: Legend
MATCH (legend:Record:Legend {snapshot: $snapshot})
USING INDEX SEEK legend:Record(snapshot)
WITH legend, [(legend)-[citation:CITES]->() | citation.entry] AS citing
WHERE COUNT { UNWIND citing AS entry RETURN DISTINCT entry } < legend.entries
UNWIND [entry IN range(1, legend.entries) WHERE NOT entry IN citing] AS entry
RETURN legend AS record, [] AS related,
  'Entry ' + entry + ' of ' + legend.id + ' cites nothing.' AS message;
