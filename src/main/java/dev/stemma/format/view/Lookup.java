package dev.stemma.format.view;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Enums;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;

/** What a format may ask of a snapshot in order to describe it or one of its records. */
public interface Lookup extends Statements {
  /** A link, and the record at its other end, whose body is a missing node if no file states it. */
  record Linked(
      LinkType type, Map<String, Object> properties, Ref other, String title, JsonNode body) {
    /** Empty if the link has no such property. */
    public String property(String name) {
      return Objects.toString(properties.get(name), "");
    }

    /** How the link reads between its two ends. */
    public String verb() {
      return properties.getOrDefault(Link.VERB, Enums.word(type)).toString().replace('_', ' ');
    }
  }

  /** The time that the rules took as now. */
  Instant auditedAt();

  /** How much of a list to read, of which a page shows so many rows. For a download it is all. */
  PageRequest window(int shown);

  /** The {@code key} of a record's node, by which a statement finds it. */
  String keyOf(Ref record);

  /** A missing node if no file states the record. */
  JsonNode body(Ref record);

  /** The properties of its node, with those that the import worked out. */
  Map<String, Object> properties(Ref record);

  /** The first links of these types from a record, or of all types if none is given. */
  Page<Linked> linksFrom(Ref record, LinkType... types);

  Page<Linked> linksTo(Ref record, LinkType... types);
}
