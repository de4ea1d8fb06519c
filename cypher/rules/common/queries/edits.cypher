// What have people added, struck and noted?
UNWIND $edits AS edit
WITH edit, coalesce(edit.record, edit.from) AS about
OPTIONAL MATCH (record:Record {key: about.key})
RETURN edit.action AS action, coalesce(record, about.id) AS record, edit.relation AS relation,
  edit.to.id AS to, edit.text AS note, edit.state AS state, edit.by AS by, edit.reason AS reason
