package dev.stemma.format.trace;

import dev.stemma.model.SourceLocation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a span.
 *
 * @param parent empty for a root
 * @param start in nanoseconds, or 0 if it is not known
 * @param question the start of its input, if that is plain text
 * @param returned what a retriever found, or a reranker kept
 * @param offered what a reranker was offered
 */
record Span(
    String trace,
    String id,
    String parent,
    String name,
    Step step,
    long start,
    String question,
    @Nullable String user,
    @Nullable String session,
    List<Entry> returned,
    List<Entry> offered,
    SourceLocation place) {
  /** The part that it plays in an answer. */
  enum Step {
    RETRIEVER,
    RERANKER,
    MODEL,
    OTHER
  }

  boolean retrieves() {
    return step == Step.RETRIEVER || step == Step.RERANKER;
  }

  boolean hasEntries() {
    return !returned.isEmpty() || !offered.isEmpty();
  }
}
