package dev.stemma.format.trace;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Json;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Makes entries of a span's lists of documents. Equal ones are kept once, since a day repeats them.
 */
final class Entries {
  /** Enough of a text to make its caption from, whatever white space it has. */
  static final int READ_FOR_CAPTION = 400;

  private static final List<String> DOCUMENT_KEYS =
      List.of("doc_uri", "source", "url", "file_path", "file_name", "source_file", "ref_doc_id");
  private static final List<String> OWNER_KEYS = List.of("user_id", "user.id", "tenant_id");
  private static final String OF_OPEN_TELEMETRY = "gen_ai.retrieval.documents";
  private static final int KEYS_NAMED = 8;

  private final List<String> documentKeys;
  private final List<String> ownerKeys;
  private final Gaps gaps;
  private final Map<Entry, Entry> known = new HashMap<>();

  private final Set<String> keysFound = new HashSet<>();
  private List<String> otherKeys = List.of();

  /** A key that the user names is tried before the usual ones. */
  Entries(Optional<String> documentKey, Optional<String> ownerKey, Gaps gaps) {
    documentKeys = Stream.concat(documentKey.stream(), DOCUMENT_KEYS.stream()).toList();
    ownerKeys = Stream.concat(ownerKey.stream(), OWNER_KEYS.stream()).toList();
    this.gaps = gaps;
  }

  /** By OpenInference's attribute, or else by OpenTelemetry's own, which has little but ids. */
  List<Entry> retrieved(InputFile file, Attributes attributes, SourceLocation place) {
    List<Entry> found = in(file, attributes, "retrieval.documents", place);
    if (!found.isEmpty()) {
      return found;
    }
    unpack(file, attributes, OF_OPEN_TELEMETRY, place);
    return attributes.indices(OF_OPEN_TELEMETRY).stream()
        .map(index -> entry(file, attributes, OF_OPEN_TELEMETRY + "." + index + "."))
        .toList();
  }

  List<Entry> in(InputFile file, Attributes attributes, String list, SourceLocation place) {
    unpack(file, attributes, list, place);
    NavigableSet<Integer> indices = attributes.indices(list);
    if (!indices.isEmpty() && indices.last() >= indices.size()) {
      gaps.note(Gaps.Sort.DROPPED, place);
    }
    return indices.stream()
        .map(index -> entry(file, attributes, list + "." + index + ".document."))
        .toList();
  }

  /** A whole list may be JSON in one string. */
  private void unpack(InputFile file, Attributes attributes, String list, SourceLocation place) {
    String packed = attributes.text(list);
    JsonNode items =
        packed == null ? Json.MAPPER.createArrayNode() : JsonCursor.embedded(file, packed);
    if (items.isArray()) {
      attributes.put(list, items);
    } else {
      gaps.note(Gaps.Sort.DROPPED, place);
    }
  }

  private Entry entry(InputFile file, Attributes attributes, String prefix) {
    JsonNode written = attributes.get(prefix + "metadata");
    JsonNode metadata = written.isTextual() ? JsonCursor.embedded(file, written.asText()) : written;
    String content = attributes.text(prefix + "content");
    String identity = content == null ? attributes.text(prefix + "id") : content;
    String document = firstOf(documentKeys, metadata);
    if (document == null && otherKeys.isEmpty()) {
      otherKeys = metadata.propertyStream().map(Map.Entry::getKey).limit(KEYS_NAMED).toList();
    }
    return known.computeIfAbsent(
        new Entry(
            identity == null ? null : Sha256.of(identity).substring(0, 16),
            UserText.caption(StringUtils.left(requireNonNullElse(identity, ""), READ_FOR_CAPTION)),
            document,
            firstOf(ownerKeys, metadata)),
        entry -> entry);
  }

  /** A key with a dot may also lead into an object. */
  private @Nullable String firstOf(List<String> keys, JsonNode metadata) {
    for (String key : keys) {
      String value =
          Attributes.textOf(
              metadata.has(key) || !key.contains(".")
                  ? metadata.path(key)
                  : metadata.at("/" + key.replace('.', '/')));
      if (value != null) {
        keysFound.add(key);
        return value;
      }
    }
    return null;
  }

  boolean hasFound(String key) {
    return keysFound.contains(key);
  }

  /** Some keys of the metadata of entries that name no document. */
  List<String> otherKeys() {
    return otherKeys;
  }
}
