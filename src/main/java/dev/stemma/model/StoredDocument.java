package dev.stemma.model;

import java.util.function.Consumer;

/**
 * A document as the graph holds it.
 *
 * @param envelope what was passed to {@link RecordSink#envelope}
 */
public record StoredDocument(String format, String envelope, Bodies bodies) {
  /** Streams the bodies of the document's records of one kind, in order of their ids. */
  public interface Bodies {
    void forEach(Kind kind, Consumer<String> action);
  }
}
