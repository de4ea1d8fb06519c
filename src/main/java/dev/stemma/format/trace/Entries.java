package dev.stemma.format.trace;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.MissingNode;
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
  private static final List<String> OWNER_KEYS =
      List.of("user_id", "userId", "user.id", "tenant_id");
  private static final String OF_OPEN_TELEMETRY = "gen_ai.retrieval.documents";
  private static final int KEYS_NAMED = 8;
  private static final ObjectReader AS_PYTHON_WRITES =
      Json.MAPPER.reader().with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);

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
  List<Entry> retrieved(Attributes attributes, SourceLocation place) {
    List<Entry> found = in(attributes, "retrieval.documents", place);
    if (!found.isEmpty()) {
      return found;
    }
    unpack(attributes, OF_OPEN_TELEMETRY, place);
    return attributes.indices(OF_OPEN_TELEMETRY).stream()
        .map(index -> entry(attributes, OF_OPEN_TELEMETRY + "." + index, place))
        .toList();
  }

  List<Entry> in(Attributes attributes, String list, SourceLocation place) {
    unpack(attributes, list, place);
    NavigableSet<Integer> indices = attributes.indices(list);
    if (!indices.isEmpty() && indices.last() >= indices.size()) {
      gaps.note(Gaps.Sort.DROPPED, place);
    }
    return indices.stream().map(index -> entry(attributes, list + "." + index, place)).toList();
  }

  /** A whole list may be JSON in one string. */
  private void unpack(Attributes attributes, String list, SourceLocation place) {
    String packed = attributes.text(list);
    JsonNode items = packed == null ? Json.MAPPER.createArrayNode() : parsed(packed);
    if (items.isArray()) {
      attributes.put(list, items);
    } else {
      gaps.note(Gaps.Sort.DROPPED, place);
    }
  }

  private Entry entry(Attributes attributes, String item, SourceLocation place) {
    String prefix =
        attributes.below(item + ".document").isEmpty() ? item + "." : item + ".document.";
    JsonNode metadata = metadataOf(attributes, prefix + "metadata", place);
    String content = attributes.text(prefix + "content");
    String id = attributes.text(prefix + "id");
    String document = documentIn(metadata);
    // An id may be only a number within its document.
    String identity =
        content != null || id == null ? content : (document == null ? "" : document + ": ") + id;
    if (document == null && otherKeys.isEmpty()) {
      otherKeys = metadata.propertyStream().map(Map.Entry::getKey).limit(KEYS_NAMED).toList();
    }
    return known.computeIfAbsent(
        new Entry(
            identity == null ? null : Sha256.of(identity).substring(0, 16),
            UserText.caption(StringUtils.left(requireNonNullElse(identity, ""), READ_FOR_CAPTION)),
            document,
            ownerIn(metadata, place)),
        entry -> entry);
  }

  private JsonNode metadataOf(Attributes attributes, String key, SourceLocation place) {
    String text = attributes.text(key);
    if (text == null) {
      return attributes.get(key).isObject() ? attributes.get(key) : attributes.below(key);
    }
    JsonNode metadata = parsed(text);
    if (!metadata.isObject() && !metadata.isNull()) {
      gaps.note(Gaps.Sort.BROKEN_METADATA, place);
    }
    return metadata;
  }

  /** A missing node if it is no JSON. */
  private static JsonNode parsed(String text) {
    try {
      return AS_PYTHON_WRITES.readTree(text);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  /** The first key that holds anything decides: a later one would name another sort of owner. */
  private @Nullable String ownerIn(JsonNode metadata, SourceLocation place) {
    for (String key : ownerKeys) {
      if (holdsAnything(key, metadata)) {
        keysFound.add(key);
        String owner = Attributes.textOf(valueAt(key, metadata));
        if (owner == null) {
          gaps.note(Gaps.Sort.UNCLEAR_OWNER, place);
        }
        return owner;
      }
    }
    return null;
  }

  /** A list or an object may also come flattened, as in {@code user_id.0}. */
  private static boolean holdsAnything(String key, JsonNode metadata) {
    JsonNode value = valueAt(key, metadata);
    String below = key + ".";
    return !value.isEmpty()
        || !value.asText("").isBlank()
        || metadata.propertyStream().anyMatch(field -> field.getKey().startsWith(below));
  }

  /** A key with a dot may also lead into an object. A list of one stands for its item. */
  private static JsonNode valueAt(String key, JsonNode metadata) {
    JsonNode value =
        metadata.has(key) || !key.contains(".")
            ? metadata.path(key)
            : metadata.at("/" + key.replace('.', '/'));
    return value.isArray() && value.size() == 1 ? value.get(0) : value;
  }

  private @Nullable String documentIn(JsonNode metadata) {
    for (String key : documentKeys) {
      String value = Attributes.textOf(valueAt(key, metadata));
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
