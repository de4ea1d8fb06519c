// Version 1. Never change a released file: add the next one. Every statement must be idempotent.
CREATE CONSTRAINT stemma_schema_name IF NOT EXISTS FOR (s:StemmaSchema) REQUIRE s.name IS UNIQUE;
CREATE CONSTRAINT snapshot_id IF NOT EXISTS FOR (s:Snapshot) REQUIRE s.id IS UNIQUE;
CREATE CONSTRAINT record_key IF NOT EXISTS FOR (r:Record) REQUIRE r.key IS UNIQUE;
CREATE CONSTRAINT store_name IF NOT EXISTS FOR (s:Store) REQUIRE s.name IS UNIQUE;
CREATE CONSTRAINT ledger_entry_key IF NOT EXISTS FOR (e:LedgerEntry) REQUIRE e.key IS UNIQUE;
CREATE CONSTRAINT staging_key IF NOT EXISTS FOR (s:Staging) REQUIRE s.key IS UNIQUE;
CREATE CONSTRAINT staging_ledger IF NOT EXISTS FOR (s:Staging) REQUIRE s.ledger IS UNIQUE;
CREATE INDEX document_snapshot IF NOT EXISTS FOR (d:Document) ON (d.snapshot);
CREATE INDEX record_snapshot IF NOT EXISTS FOR (r:Record) ON (r.snapshot);
CREATE INDEX finding_snapshot IF NOT EXISTS FOR (f:Finding) ON (f.snapshot);
CREATE INDEX finding_position IF NOT EXISTS FOR (f:Finding) ON (f.snapshot, f.position);
CREATE INDEX finding_record IF NOT EXISTS FOR (f:Finding) ON (f.record);
CREATE INDEX journal_scope IF NOT EXISTS FOR (e:JournalEntry) ON (e.scope);
// Neo4j's own index of links by type. With it, a question about a small snapshot may be planned as a
// scan of every snapshot's links.
DROP INDEX index_f7700477 IF EXISTS;
CALL db.awaitIndexes();
