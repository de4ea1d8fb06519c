-- Makes bakery-wiki/plugins/book/data.sqlite3.
PRAGMA page_size = 1024;
PRAGMA user_version = 2;
CREATE TABLE subjects (id, name);
CREATE TABLE books (id, subject_id, title);
CREATE TABLE book_blocks (id, book_id, text, text_hash);

INSERT INTO subjects VALUES ('baking', 'Baking');
INSERT INTO books VALUES ('primer', 'baking', 'A bread primer');
INSERT INTO book_blocks VALUES ('salt', 'primer', 'Salt is two per cent of the weight of the flour.',
  '3a383eef89cf5dac0dc45356b21249e255624b1a48932042af4f1b941321b16f');
