package dev.stemma.model;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Points from the record that states it to what that record rests on. */
public record Link(
    LinkType type, Kind targetKind, String targetId, Map<String, Object> properties) {
  /** The property that says how the link reads, where its type is too coarse. */
  public static final String VERB = "kind";

  /** The property that says who added a link which no file states. */
  public static final String ADDED_BY = "addedBy";

  /** The property that makes a link a member by itself, apart from others to the same record. */
  public static final String MEMBER = "member";

  /** The property that confines a link to a part of its file. No loop runs through two parts. */
  public static final String SCOPE = "bundle";

  /** The property that gives a link's position in a list of its record. */
  public static final String ENTRY = "entry";

  /** The property that lists what a table's other columns say of a link, as "Outcome: pain". */
  public static final String DETAILS = "details";

  /** The property that names the version of its target which a link means. */
  public static final String REVISION = "revision";

  public Link(LinkType type, Kind targetKind, String targetId) {
    this(type, targetKind, targetId, Map.of());
  }

  public Ref target() {
    return targetKind.ref(targetId);
  }

  /** With one more property, unless its value is null. */
  public Link with(String property, @Nullable Object value) {
    if (value == null) {
      return this;
    }
    Map<String, Object> more = new HashMap<>(properties);
    more.put(property, value);
    return new Link(type, targetKind, targetId, more);
  }

  public Link reading(String verb) {
    return with(VERB, verb);
  }
}
