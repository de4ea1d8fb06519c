MATCH (import:Import {id: $id})
RETURN import {.*, silent: import.heartbeat < datetime() - $patience} AS import
