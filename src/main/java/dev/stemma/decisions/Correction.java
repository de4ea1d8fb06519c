package dev.stemma.decisions;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Ref;
import dev.stemma.store.FieldChange;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Someone's word that a record was rightly rewritten, or removed.
 *
 * @param before its earlier content. Null if no snapshot of the store had that any more
 * @param finding the key of the finding that it answers
 * @param removedFrom for a removal, the id of the version that last had the record
 * @param latest whether it stands, with no later one on its record, and so can be withdrawn
 */
public record Correction(
    Ref record,
    String beforeHash,
    String afterHash,
    @Nullable JsonNode before,
    List<FieldChange> fields,
    String by,
    String reason,
    Instant at,
    @Nullable Withdrawal withdrawal,
    @JsonIgnore String finding,
    @JsonIgnore @Nullable String removedFrom,
    @JsonIgnore boolean latest) {
  /** A record that comes back and is removed again is reported again. */
  boolean holdsAfter(@Nullable String predecessor) {
    return removedFrom == null || removedFrom.equals(predecessor);
  }

  /** Whether the record is gone. It then has no hashes and no content. */
  @JsonProperty
  public boolean removal() {
    return afterHash.isEmpty();
  }

  /** Who took it back, and why. */
  public record Withdrawal(String by, String reason, Instant at) {}
}
