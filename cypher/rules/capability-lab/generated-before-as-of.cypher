// rule: generated-before-as-of
// expects: A legend is generated no earlier than the time that it speaks for.
// why: Otherwise it tells of a time that had not come.
// remedy: Check as_of and generated_at; they may have been swapped.

// formats: personal_legend/v1, personal_legend_set/v1
// severity: error
// requires: Legend, asOf
MATCH (legend:Record:Legend {snapshot: $snapshot})
USING INDEX SEEK legend:Record(snapshot)
WHERE legend.recordedAt < legend.asOf
RETURN legend AS record, [] AS related,
  legend.id + ' was generated at ' + toString(legend.recordedAt) + ', yet speaks as of '
    + toString(legend.asOf) + '.' AS message;
