// Which memories are retrieved most often?
MATCH (candidate:Record:Candidate {snapshot: $snapshot})-[:SOURCED_FROM]->(memory)
USING INDEX SEEK candidate:Record(snapshot)
RETURN memory, count(candidate) AS times
ORDER BY times DESC, memory.id
