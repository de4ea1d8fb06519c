// rule: deprecation-note-mismatch
// expects: A family or concept has a deprecation note exactly when it is deprecated.
// why: Readers need to know why an entry was retired, and must not be told so of one in use.
// remedy: Add or remove the note, or correct the lifecycle.

// formats: achievement_families/v1, capability_catalog/v1
// severity: error
MATCH (entry:Record {snapshot: $snapshot})
USING INDEX SEEK entry:Record(snapshot)
WHERE (entry.lifecycle = 'deprecated') <> (entry.deprecationNote IS NOT NULL)
RETURN entry AS record, [] AS related,
  entry.id + ' is ' + entry.lifecycle + ', yet has '
    + CASE entry.lifecycle WHEN 'active' THEN 'a' ELSE 'no' END + ' deprecation note.' AS message;
