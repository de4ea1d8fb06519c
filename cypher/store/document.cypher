MATCH (document:Document {snapshot: $snapshot, name: $document})
RETURN document.envelope AS envelope
