package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Enough of a record to list it or draw it.
 *
 * @param missing true for a placeholder: something links to it, but no file states it
 */
public record RecordSummary(
    String kind,
    String id,
    @Nullable String subject,
    String title,
    boolean missing,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String addedBy) {
  public RecordSummary(
      String kind, String id, @Nullable String subject, String title, boolean missing) {
    this(kind, id, subject, title, missing, null);
  }

  public Ref ref() {
    return new Ref(kind, id);
  }
}
