// Version 2. The rest of this step takes hashes and JSON, and so is in Migrations.
MATCH (snapshot:Snapshot) REMOVE snapshot.summary, snapshot.summaryState;
