package dev.stemma.format.trace;

import org.jspecify.annotations.Nullable;

/**
 * One entry that a retriever or a reranker returned, without its text.
 *
 * @param text a hash of its text, or else of its id. Null if it has neither
 * @param caption the start of that text
 * @param owner the user whose memory it is, if it is anyone's
 */
record Entry(
    @Nullable String text, String caption, @Nullable String document, @Nullable String owner) {}
