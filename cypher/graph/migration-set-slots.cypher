MATCH (entry:JournalEntry {topic: 'triage'})
WHERE entry.slot IS NULL
SET entry.slot = $slots[entry.about[0]]
