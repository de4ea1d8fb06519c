package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.Place;
import dev.stemma.model.StatedRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Picks out of a record's checked JSON what its node and its links will hold. */
final class RecordBuilder {
  private final Kind kind;
  private final JsonNode body;
  private final Place place;
  private final Map<String, Object> fields = new HashMap<>();
  private final List<Link> links = new ArrayList<>();

  RecordBuilder(Kind kind, JsonNode body, Place place) {
    this.kind = kind;
    this.body = body;
    this.place = place;
  }

  /** Copies the string under {@code key}, unless it is null. */
  RecordBuilder text(String property, String key) {
    return body.hasNonNull(key) ? field(property, body.path(key).asText()) : this;
  }

  /** Copies the strings under {@code key}. */
  RecordBuilder texts(String property, String key) {
    return field(property, body.path(key).valueStream().map(JsonNode::asText).toList());
  }

  /** Copies the time under {@code key}, unless it is null. */
  RecordBuilder time(String property, String key) {
    return body.hasNonNull(key) ? field(property, Times.of(body.path(key))) : this;
  }

  /** Sets a property, unless to an empty list, which would only take up room. */
  RecordBuilder field(String property, Object value) {
    if (!List.of().equals(value)) {
      fields.put(property, value);
    }
    return this;
  }

  RecordBuilder link(Link link) {
    links.add(link);
    return this;
  }

  RecordBuilder links(Stream<Link> more) {
    more.forEach(links::add);
    return this;
  }

  StatedRecord titled(String title) {
    return new StatedRecord(
        kind,
        body.path(Kinds.idKey(kind)).asText(),
        body.path("subject_ref").textValue(),
        title,
        CanonicalJson.write(body),
        place,
        fields,
        links);
  }
}
