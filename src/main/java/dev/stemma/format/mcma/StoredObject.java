package dev.stemma.format.mcma;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.SourceLocation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One object of a library.
 *
 * @param wrapper what the object stream says besides the content. The CLI says nothing
 */
record StoredObject(String reference, JsonNode wrapper, JsonNode content, SourceLocation place) {
  /** By the version key in its content. */
  enum Sort {
    KNOWLEDGE("knowledge_version", "/intent/question", "/provenance", "/epistemic", "/freshness"),
    CANONICAL("explicit_memory_version"),
    INTERACTION("interaction_version"),
    SUMMARY("thematic_summary_version", "/interaction_ref"),
    DELETED("memory_tombstone_version"),
    PLAIN("");

    final String versionKey;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is unmodifiable.
    final List<String> required;

    Sort(String versionKey, String... required) {
      this.versionKey = versionKey;
      this.required = List.of(required);
    }

    static Sort of(JsonNode content) {
      return Stream.of(values())
          .filter(sort -> content.has(sort.versionKey))
          .findFirst()
          .orElse(PLAIN);
    }
  }

  Sort sort() {
    return Sort.of(content);
  }

  Kind kind() {
    return switch (sort()) {
      case KNOWLEDGE -> Kinds.KNOWLEDGE;
      case INTERACTION -> Kinds.INTERACTION;
      case SUMMARY -> Kinds.SUMMARY;
      case CANONICAL, DELETED, PLAIN -> Kinds.MEMORY;
    };
  }

  Ref ref() {
    return kind().ref(reference);
  }

  /** Null unless there is a string at that JSON Pointer. */
  @Nullable String text(String pointer) {
    return content.at(pointer).textValue();
  }

  String title() {
    return Stream.of("/intent/question", "/title", "/question", "")
        .flatMap(pointer -> Stream.ofNullable(text(pointer)))
        .filter(title -> !title.isBlank())
        .findFirst()
        .orElse(reference);
  }

  boolean isDeleted() {
    return sort() == Sort.DELETED
        || (sort() == Sort.CANONICAL && "deleted".equals(text("/lifecycle/status")));
  }

  JsonNode body() {
    ObjectNode body = CanonicalJson.object().put("logical_ref", reference);
    Stream.of("metadata", "storage_hash")
        .filter(wrapper::hasNonNull)
        .forEach(key -> body.set(key, wrapper.path(key)));
    return body.set("content", content);
  }
}
