package dev.stemma.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.Ref;
import dev.stemma.model.SourceLocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers what a record's node and its links will hold. */
public final class NewRecord {
  private final Kind kind;
  private final String id;
  private final Map<String, Object> fields = new HashMap<>();
  private final List<Link> links = new ArrayList<>();
  private @Nullable String subject;

  public NewRecord(Kind kind, String id) {
    this.kind = kind;
    this.id = id;
  }

  public Ref ref() {
    return kind.ref(id);
  }

  public NewRecord about(@Nullable String newSubject) {
    subject = newSubject;
    return this;
  }

  /** Sets a property, unless to null or an empty list, which would only take up room. */
  public NewRecord field(String property, @Nullable Object value) {
    if (value != null && !List.of().equals(value)) {
      fields.put(property, value);
    }
    return this;
  }

  public NewRecord link(Link link) {
    links.add(link);
    return this;
  }

  public NewRecord link(LinkType type, Kind targetKind, String targetId) {
    return link(new Link(type, targetKind, targetId));
  }

  /** A blank title gives way to the id. */
  public ParsedRecord stated(String title, JsonNode body, SourceLocation place) {
    return new ParsedRecord(
        kind,
        id,
        subject,
        title.isBlank() ? id : title,
        CanonicalJson.write(body),
        place,
        fields,
        links);
  }
}
