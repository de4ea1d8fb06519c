package dev.stemma.format.lwc;

import dev.stemma.format.RecordSink;
import dev.stemma.model.LinkType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what practice items are made from: the blocks of books, and the turns of tutoring. */
final class Passages {
  private Passages() {}

  static void readBooks(SqliteCopy store, RecordSink sink) {
    Map<String, TableRow> books = store.byId("books");
    books.forEach(
        (id, book) ->
            sink.outsideSource(
                Kinds.BOOK,
                Kinds.id(Kinds.BOOK, id),
                book.json().path("title").asText(id),
                book.textOrNull("subject_id")));
    store.forEach(
        "book_blocks",
        "id",
        block ->
            sink.record(
                Kinds.record(Kinds.BLOCK, block.text("id"))
                    .about(subjectOf(books.get(block.text("book_id"))))
                    .field("book", block.text("book_id"))
                    .field("version", block.text("text_hash"))
                    .link(Kinds.link(LinkType.TAKEN_FROM, Kinds.BOOK, block.text("book_id")))
                    .stated(block.text("text"), block.json(), block.place())));
  }

  static void readTurns(SqliteCopy store, RecordSink sink) {
    Map<String, TableRow> sessions = store.byId("tutor_sessions");
    store.forEach(
        "tutor_turns",
        "id",
        turn ->
            sink.record(
                Kinds.record(Kinds.TURN, turn.text("id"))
                    .about(subjectOf(sessions.get(turn.text("session_id"))))
                    .field("version", turn.text("revision"))
                    .field("state", turn.text("state"))
                    .stated(turn.text("reply"), turn.json(), turn.place())));
  }

  private static @Nullable String subjectOf(@Nullable TableRow holder) {
    return holder == null ? null : holder.textOrNull("subject_id");
  }
}
