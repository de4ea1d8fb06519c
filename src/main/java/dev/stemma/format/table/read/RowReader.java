package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.source.Row;
import java.util.Optional;

/** Reads the rows of one layout. */
interface RowReader {
  RowTally.Outcome read(Row row);

  /** Asks what the rows left open, once all tables have been read. */
  void ask(Questions questions);

  /** Ends the sentence "It was read as ...". */
  String readAs();

  /** What a user can make of the links that were read aloud under this word. */
  default Optional<Control> meaningOf(String word) {
    return Optional.empty();
  }

  /** How well its names join those of the links, if it lists items. */
  default Optional<String> joined() {
    return Optional.empty();
  }
}
