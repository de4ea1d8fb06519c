// A page of a record's links, in either direction, that lineage does not follow.
MATCH (record:Record {key: $record})-[link:!({{lineage}})]-(other:Record)
WITH link, other, startNode(link) = record AS outgoing
ORDER BY outgoing DESC, type(link), link.kind, other.kind, other.id
WITH collect(DISTINCT link) AS links
RETURN size(links) AS total,
  [link IN links[$offset..$offset + $limit] | {
    type: type(link), properties: properties(link),
    from: [from IN [startNode(link)] | from {.kind, .id}][0],
    to: [to IN [endNode(link)] | to {.kind, .id}][0]
  }] AS items
