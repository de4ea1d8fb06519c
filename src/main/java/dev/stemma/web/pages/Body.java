package dev.stemma.web.pages;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Ref;
import java.time.Instant;
import java.util.List;

/** A record's JSON, or a part of it, as a template reads it. A path is keys joined by slashes. */
public final class Body {
  private final JsonNode json;

  Body(JsonNode json) {
    this.json = json;
  }

  public Body part(String path) {
    return new Body(at(path));
  }

  public boolean has(String path) {
    return !at(path).isNull() && !at(path).isMissingNode();
  }

  public String text(String path) {
    return at(path).asText();
  }

  public Instant time(String path) {
    return Instant.parse(text(path));
  }

  public List<String> texts(String path) {
    return at(path).valueStream().map(JsonNode::asText).toList();
  }

  public List<Body> items(String path) {
    return at(path).valueStream().map(Body::new).toList();
  }

  /** The record of a kind whose id is under {@code <kind>_id}. */
  public Ref ref(String kind) {
    return new Ref(kind, text(kind + "_id"));
  }

  /** The records that provenance sources name. */
  public List<Ref> links(String path) {
    return items(path).stream()
        .map(
            source ->
                new Ref(
                    source.text("kind").replace("evidence_record", "evidence"), source.text("ref")))
        .toList();
  }

  private JsonNode at(String path) {
    return json.at("/" + path);
  }
}
