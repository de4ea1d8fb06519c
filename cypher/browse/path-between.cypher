// A shortest path along links, in one direction or, with no arrowhead filled in, in any.
MATCH (start:Record {key: $start})
MATCH (end:Record {key: $end})
MATCH path = shortestPath((start)-[:{{types}}*]-{{along}}(end))
RETURN [record IN nodes(path) | record {.kind, .id}] AS records
