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
public record ParsedRecord(
    Kind kind,
    String id,
    @Nullable String subject,
    String title,
    String body,
    SourceLocation place,
    Map<String, Object> fields,
    List<Link> links) {

  /** The field that lists other ways in which the files write its id. Each finds the record. */
  public static final String SPELLINGS = "spellings";

  /** The property that lists what a record may be chosen by, each as "outcome: sleep". */
  public static final String TAGS = "tags";

  public Ref ref() {
    return kind.ref(id);
  }

  public ParsedRecord about(@Nullable String newSubject) {
    return new ParsedRecord(kind, id, newSubject, title, body, place, fields, links);
  }
}
