-- Makes bakery-wiki/wiki.db. It has only the tables and columns that Stemma reads.
PRAGMA page_size = 1024;
PRAGMA user_version = 16;
CREATE TABLE meta (key, value);
CREATE TABLE sources (id, content_hash, title, origin, content, created_at);
CREATE TABLE source_path_revisions (tracked_path, revision, source_id, observed_at);
CREATE TABLE pages (slug, title, kind, summary, body, created_at, updated_at);
CREATE TABLE page_sources (page_slug, source_id);
CREATE TABLE page_provenance (page_slug, provenance);
CREATE TABLE links (from_slug, to_slug);
CREATE TABLE semantic_relations (relation_type, from_identifier, to_identifier, reason);
CREATE TABLE memory_events (id, event_type, context, occurred_at, recorded_at);
CREATE TABLE memory_fragments (event_id, kind, ordinal, value);
CREATE TABLE memory_evidence (event_id, ordinal, reference, excerpt);
CREATE TABLE memory_relations (event_id, ordinal, relation_type, target_event_id, basis);

INSERT INTO sources VALUES
  (1, '26c39d88097e5c3f7b5ecb2f96b0dce681d18d5968bbfd725f91e7fb75f05ed7', 'rye.md',
    'recipes/rye.md', 'Bake the rye loaf at 230 C for 50 minutes.', '2026-03-01T08:00:00.000Z'),
  (2, '91100d5432eabc5bd917f22e140af41cf6db5542f53b5088b8f1a22be089066d', 'rye.md',
    'recipes/rye.md', 'Bake the rye loaf at 210 C for 65 minutes.', '2026-04-01T08:00:00.000Z');
INSERT INTO source_path_revisions VALUES
  ('recipes/rye.md', 1, 1, '2026-03-01T08:00:00.000Z'),
  ('recipes/rye.md', 2, 2, '2026-04-01T08:00:00.000Z');
INSERT INTO pages VALUES
  ('oven-settings', 'Oven settings', 'concept', 'Rye bakes at 230 C.',
    'Set the deck oven to 230 C for rye. See [[long-bake]].',
    '2026-03-02T08:00:00.000Z', '2026-03-02T08:00:00.000Z'),
  ('long-bake', 'Rye needs a long bake', 'concept', 'Two sources agree.',
    'Both recipes give rye at least 50 minutes.',
    '2026-04-02T08:00:00.000Z', '2026-04-02T08:00:00.000Z'),
  ('humid-days', 'Humid days', 'concept', 'Use less water.', 'The dough seems slacker when it rains.',
    '2026-04-03T08:00:00.000Z', '2026-04-03T08:00:00.000Z');
INSERT INTO page_sources VALUES ('oven-settings', 1), ('long-bake', 1), ('long-bake', 2);
INSERT INTO page_provenance VALUES ('humid-days', 'agent-observed');
INSERT INTO links VALUES ('oven-settings', 'long-bake');
INSERT INTO memory_events VALUES
  ('e1', 'observation', 'oven', '2026-04-05T05:00:00.000Z', '2026-04-05T06:00:00.000Z'),
  ('e2', 'observation', 'oven', '2026-04-06T05:00:00.000Z', '2026-04-06T06:00:00.000Z');
INSERT INTO memory_fragments VALUES
  ('e1', 'observed', 0, 'The lower deck runs hot.'), ('e2', 'observed', 0, 'The lower deck runs cool.');
INSERT INTO memory_evidence VALUES ('e1', 0, 'logs/oven-april', NULL);
INSERT INTO memory_relations VALUES ('e2', 0, 'contradicts', 'e1', NULL);
