// Version 2. The rest of this step takes hashes and JSON, and so is in Migrations.
MATCH (snapshot:Snapshot) REMOVE snapshot.summary, snapshot.summaryState;
CREATE INDEX kept_file_snapshot IF NOT EXISTS FOR (file:KeptFile) ON (file.snapshot);
