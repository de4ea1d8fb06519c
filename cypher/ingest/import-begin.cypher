CREATE (:Import {id: $id, state: 'running', done: 0, total: 0, cancelled: false, heartbeat: datetime()})
