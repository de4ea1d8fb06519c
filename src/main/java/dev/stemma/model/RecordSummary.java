package dev.stemma.model;

import org.jspecify.annotations.Nullable;

/**
 * Enough of a record to list it or draw it.
 *
 * @param missing true for a placeholder: something links to it, but no file states it
 */
public record RecordSummary(
    String kind, String id, @Nullable String subject, String title, boolean missing) {
  public Ref ref() {
    return new Ref(kind, id);
  }
}
