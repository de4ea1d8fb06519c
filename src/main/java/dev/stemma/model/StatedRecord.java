package dev.stemma.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A record as a file states it, ready to become a node.
 *
 * @param body the whole record in canonical JSON
 * @param fields the values that rules and pages read, which become properties of the node
 */
public record StatedRecord(
    Kind kind,
    String id,
    @Nullable String subject,
    String title,
    String body,
    Place place,
    Map<String, Object> fields,
    List<Link> links) {

  public Ref ref() {
    return kind.ref(id);
  }

  public StatedRecord about(@Nullable String newSubject) {
    return new StatedRecord(kind, id, newSubject, title, body, place, fields, links);
  }
}
