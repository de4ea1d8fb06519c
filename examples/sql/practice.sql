-- Makes bakery-wiki/plugins/practice/data.sqlite3.
PRAGMA page_size = 1024;
PRAGMA user_version = 2;
CREATE TABLE subjects (id, name);
CREATE TABLE practice_items (id, revision, subject_id, state, prompt, answer_json, source_json,
  created_at);
CREATE TABLE practice_banks (id, subject_id);
CREATE TABLE bank_items (bank_id, item_id, item_revision);
CREATE TABLE paper_items (id, item_id, item_revision, answer_json, points);
CREATE TABLE responses (id, paper_item_id, value_json);
CREATE TABLE grades (id, item_id, item_revision, response_id, score, max_points, rationale,
  confidence, method, state, revision, created_at);
CREATE TABLE grade_history (grade_id, revision, score, rationale, confidence, method, state,
  created_at);

INSERT INTO subjects VALUES ('baking', 'Baking');
INSERT INTO practice_items
  SELECT 'salt', column1, 'baking', column2, 'How many grams of salt go with 1 kg of flour?', '20',
    '{"kind":"book","id":"primer","locator":"salt","subject_id":"baking",
      "revision_or_hash":"3a383eef89cf5dac0dc45356b21249e255624b1a48932042af4f1b941321b16f"}',
    '2026-04-10T08:00:00.000Z'
  FROM (VALUES (1, 'draft'), (2, 'verified'));
INSERT INTO practice_banks VALUES ('basics', 'baking');
INSERT INTO bank_items VALUES ('basics', 'salt', 2);
INSERT INTO paper_items VALUES ('first', 'salt', 2, '20', 1.0);
INSERT INTO responses VALUES ('first', 'first', '200');
INSERT INTO grade_history VALUES
  ('first', 1, 0.0, 'Differs from the key.', 1.0, 'deterministic', 'accepted',
    '2026-04-11T08:00:00.000Z'),
  ('first', 2, 1.0, 'A slip of the finger.', 1.0, 'learner_override', 'overridden',
    '2026-04-11T09:00:00.000Z');
INSERT INTO grades VALUES ('first', 'salt', 2, 'first', 1.0, 1.0, 'A slip of the finger.', 1.0,
  'learner_override', 'overridden', 2, '2026-04-11T08:00:00.000Z');
