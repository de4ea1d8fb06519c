// rule: alias-repeats-name
// expects: A family's or concept's aliases differ from its name.
// why: An alias is another name; the same one twice is a slip.
// remedy: Remove the alias.

// formats: achievement_families/v1, capability_catalog/v1
// severity: error
// requires: name, aliases
MATCH (entry:Record {snapshot: $snapshot})
USING INDEX SEEK entry:Record(snapshot)
WHERE entry.name IN entry.aliases
RETURN entry AS record, [] AS related, entry.id + ' lists its own name as an alias.' AS message;
