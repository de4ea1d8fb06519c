package dev.stemma.decisions;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Ref;
import dev.stemma.store.FieldChange;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Someone's word that a record was rightly rewritten.
 *
 * @param before its earlier content. Null if no snapshot of the store had that any more
 */
public record Correction(
    Ref record,
    String beforeHash,
    String afterHash,
    @Nullable JsonNode before,
    List<FieldChange> fields,
    String by,
    String reason,
    Instant at) {}
