package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.NewRecord;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.SourceLocation;
import java.util.stream.Stream;

/** Picks out of a record's checked JSON what its node and its links will hold. */
final class RecordBuilder {
  private final JsonNode body;
  private final SourceLocation place;
  private final NewRecord record;

  RecordBuilder(Kind kind, JsonNode body, SourceLocation place) {
    this.body = body;
    this.place = place;
    record =
        new NewRecord(kind, body.path(Kinds.idKey(kind)).asText())
            .about(body.path("subject_ref").textValue());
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

  RecordBuilder field(String property, Object value) {
    record.field(property, value);
    return this;
  }

  RecordBuilder link(Link link) {
    record.link(link);
    return this;
  }

  RecordBuilder links(Stream<Link> more) {
    more.forEach(record::link);
    return this;
  }

  ParsedRecord titled(String title) {
    return record.stated(title, body, place);
  }
}
